"""The Odds tab: threats, the calculator, the turn as a whole, what to buy, and luck."""

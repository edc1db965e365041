"""Questions about a position: threats, the turn as a whole, what to buy, and luck."""

"""The general's play where there are cards, minors, morale, clocks and nuclear weapons."""

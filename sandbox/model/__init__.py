"""Plain data: the board, units, positions, orders, questions and events."""

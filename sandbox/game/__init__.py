"""Game, the one object that users hold, and the scenarios that drive it."""

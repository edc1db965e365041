"""The step stack, dice, assembling a ruleset, and the history tree. It knows no rule of the game."""

"""Mechanics that variants share. Nothing here asks which variant is running."""

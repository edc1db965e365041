"""The tabs that take the place of the map."""

"""The tabs beside the map."""

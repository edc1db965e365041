"""Draws a board's map from its links, public-domain outlines and a hints file. See docs/maps.md."""

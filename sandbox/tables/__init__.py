"""A game as Polars frames, and SQL over them."""

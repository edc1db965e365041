"""The compiled loops of the solver. They see only arrays: `layout` says what is in them."""

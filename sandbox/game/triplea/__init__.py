"""TripleA games as positions, and turns to and from forum text."""

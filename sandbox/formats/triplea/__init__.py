"""Reading and writing what TripleA reads and writes."""

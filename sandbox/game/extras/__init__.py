"""Orders, edits and queries of mechanics that only some variants have. Each is refused in the others."""

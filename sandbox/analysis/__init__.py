"""Experiments: many futures of a position, and what they say."""

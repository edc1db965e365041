"""Lessons and exercises, without their widgets."""

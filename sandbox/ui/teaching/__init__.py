"""The lesson and exercise widgets."""

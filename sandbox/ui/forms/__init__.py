"""The forms that answer questions and give orders."""

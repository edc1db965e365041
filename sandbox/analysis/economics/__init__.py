"""The economics of games and experiments, as tables and charts."""

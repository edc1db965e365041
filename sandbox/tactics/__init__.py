"""What can reach where, and what would come of it. Bots and the board analysis both build on this."""

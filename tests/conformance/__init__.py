"""What must hold in every game of every variant, and seeded games that check it."""

"""Reading and writing: names, armies, boards, saves and scenarios."""

"""The general: a bot that plays from the position alone, knowing units only by their numbers and traits."""

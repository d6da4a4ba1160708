"""Games in progress and finished games, of both kinds."""

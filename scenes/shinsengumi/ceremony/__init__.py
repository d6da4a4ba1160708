"""Before and after a game: the gods, the crowning and the poems."""

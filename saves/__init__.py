"""Reading and writing the player's files. Code only: the files live in the user's folders."""

"""Why a move is good: facts that the player can check against the table."""

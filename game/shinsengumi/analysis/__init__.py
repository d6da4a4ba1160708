"""What follows from a position or a game: forecasts, stories and awards."""

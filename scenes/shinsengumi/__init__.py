"""The screens of 行殺新撰組. `entrance` holds the ways in, and `table` the game itself."""

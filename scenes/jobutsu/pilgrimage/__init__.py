"""The pilgrimage (六道巡り): its map, puzzles on the table, practice of mistakes, and vows."""

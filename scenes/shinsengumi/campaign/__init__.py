"""The Road to Kyoto on the screen. `scenes/common/runs/` has its map and its choices."""

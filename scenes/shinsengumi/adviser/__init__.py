"""The adviser on the screen: hints, the review, and games taken over from a replay."""

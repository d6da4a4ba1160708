"""The seats, the hand and the piles."""

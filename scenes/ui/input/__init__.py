"""The pointer and the keyboard."""

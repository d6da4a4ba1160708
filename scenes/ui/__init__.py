"""The kit that scenes draw with."""

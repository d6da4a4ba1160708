"""Downloading the author's card images, when the player asks."""

"""Art, fonts, sounds and messages, and the Pillow code that turns them into cards."""

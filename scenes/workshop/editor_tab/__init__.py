"""The Workshop's card editor: a library of the player's own sets, and a form for each card."""

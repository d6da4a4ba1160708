"""Art packs: a player's own images of whole card faces."""

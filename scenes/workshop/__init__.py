"""The card workshop: art packs and printing."""

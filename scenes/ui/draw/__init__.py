"""Text, shapes, cards and scenery."""

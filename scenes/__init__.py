"""Everything that touches pygame: the scene manager, its scenes and their widgets."""

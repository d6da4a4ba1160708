"""Where the six realms lie on their map, which the pilgrimage and Rebirth share."""

CLEARINGS = ((385, 835), (1000, 845), (1445, 790), (1035, 548), (455, 478), (975, 232))

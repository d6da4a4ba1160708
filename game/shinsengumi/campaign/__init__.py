"""上洛, the Road to Kyoto: one society's run of six games. All of it is our invention."""

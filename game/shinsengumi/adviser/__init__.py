"""The adviser (軍師): hints, and reviews of games. It judges from one seat's view alone."""

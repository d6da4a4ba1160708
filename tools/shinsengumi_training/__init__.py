"""Teaching the network that judges Shinsengumi's positions."""

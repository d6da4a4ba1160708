"""The guided round: a whole game of Societies in six turns."""

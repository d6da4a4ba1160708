"""What Gyōsatsu Shinsengumi keeps beside its games."""

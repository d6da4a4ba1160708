"""What Jōbutsu-kun keeps beside its games."""

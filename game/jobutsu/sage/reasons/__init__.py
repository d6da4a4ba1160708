"""Why the sage plays as it does, in words that can be checked."""

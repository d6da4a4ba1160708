"""Finished games of both kinds, found quickly through an index in the cache.

Ask from the file worker: the first question after the cache is lost reads every stored game.
"""

"""Check each sentence of a hint against its position, by the rules and without the sage's search.

`sentences` reads a hint, `facts` has a check for each fact, and `by_rules` plays lines out.
"""

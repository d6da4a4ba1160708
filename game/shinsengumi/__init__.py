"""行殺新撰組: card sets, rules, records and computer players.

Comments cite the rules by their numbers in docs/reference/shinsengumi-rules.md.
"""

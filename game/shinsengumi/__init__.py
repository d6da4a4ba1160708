"""行殺新撰組: card sets, rules, records and computer players."""

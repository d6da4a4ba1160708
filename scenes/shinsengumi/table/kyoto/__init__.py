"""The city behind the table, and what the plots do to it."""

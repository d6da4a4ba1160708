"""The subcommands of `fudaya`, and what they share."""

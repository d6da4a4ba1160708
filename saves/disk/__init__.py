"""Files, folders and locks: how anything is stored."""

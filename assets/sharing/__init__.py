"""A card set on its way to or from other people and programs: a zip, or a spreadsheet."""

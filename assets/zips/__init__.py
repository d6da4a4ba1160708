"""Reading and writing the zips that people share."""

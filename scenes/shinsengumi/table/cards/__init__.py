"""Cards as the table shows them."""

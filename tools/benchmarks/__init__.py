"""Measurements behind docs/figures.md. Each module has `main(argv)`."""

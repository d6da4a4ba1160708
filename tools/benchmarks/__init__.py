"""Measurements behind docs/dev/figures.md. Each module has `main(argv)`."""

"""Screens beside the table: the statistics and the daily tables."""

"""Shinsengumi's screens other than the table."""

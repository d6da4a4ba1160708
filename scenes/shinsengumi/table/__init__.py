"""Shinsengumi's table and its parts."""

"""Checks a problem itself, for `judge verify`. job.py is the entry point."""

"""Turns foreign formats into Drafts; formats.py lists them. Nothing is run or downloaded."""

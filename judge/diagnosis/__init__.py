"""Explains a failure after its verdict is known."""

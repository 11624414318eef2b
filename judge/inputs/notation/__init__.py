"""Parses and evaluates the `input:` notation: a layout, and rules about its values."""

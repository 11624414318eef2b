"""Reads an input by its description, checks the rules, and writes it back."""

"""Reads the formats that are a folder or a zip archive."""

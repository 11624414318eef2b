"""Reads the formats that are one text: pages, tables and JSON."""

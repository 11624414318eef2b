"""Reads, checks and atomically writes the files of a workspace."""

"""Grades a folder per person, on this machine or on a cluster."""

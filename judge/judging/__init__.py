"""Runs solutions on cases and decides their verdicts."""

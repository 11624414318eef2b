"""Reads the promises that exam pages make besides bounds: legends, cells, structure and routes."""

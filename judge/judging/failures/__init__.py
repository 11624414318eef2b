"""Finds out why a run or a build failed, and whether the solution is to blame."""

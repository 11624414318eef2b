"""Pure code about inputs: their values, and ways to make them smaller."""

"""Where a search looks for inputs, and how sure it can be that one of them is legal."""

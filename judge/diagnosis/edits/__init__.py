"""Small edits to source code: `hint` seeks one that fixes it, and `verify` makes mutants."""

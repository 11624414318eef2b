"""One-line edits to a solution: listing them, and finding one that fixes it."""

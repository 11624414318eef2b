"""Turns HTML, Markdown or copied text into a Document."""

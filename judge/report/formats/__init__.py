"""The formats other than the terminal's: JSON, Markdown, JUnit and HTML."""

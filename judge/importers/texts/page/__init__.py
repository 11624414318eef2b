"""Reads what every site's page has: sections, samples, judging rules and value types."""

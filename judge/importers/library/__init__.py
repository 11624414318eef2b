"""Libraries: other people's collections, from which a problem is imported when it is named."""

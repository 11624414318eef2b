"""Solution × cases → results."""

"""One reader for each site, listed in importers/formats.py. None imports another."""

"""Makes random inputs that meet a description. generator.py is the entry point."""

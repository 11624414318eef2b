"""The pieces that reports are made of: safe text, tables, labels and previews."""

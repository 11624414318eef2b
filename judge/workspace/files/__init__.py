"""Files of any kind: their text and names, atomic writes, YAML, changes and a cache."""

"""Lists the smaller versions of an input, with a description or without one."""

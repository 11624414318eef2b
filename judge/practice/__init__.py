"""The everyday jobs, one for each command: run, add, stress, verify, explain and so on."""

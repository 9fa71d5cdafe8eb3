"""Records to files: a module for each format, and the registry of formats in formats.py."""

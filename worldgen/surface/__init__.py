"""A world's terrain and settlements. docs/surfaces.md gives the rulings.

All of it is frozen, and is decided in integers.
"""

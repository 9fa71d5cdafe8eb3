"""A world's encounter tables, creatures and plants. See docs/animals.md."""

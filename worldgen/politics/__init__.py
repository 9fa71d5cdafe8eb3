"""Polities, their borders and travel zones. docs/politics.md gives the rules."""

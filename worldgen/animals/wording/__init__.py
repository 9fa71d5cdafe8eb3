"""Phrase books for wildlife. worldgen/animals/phrases.py explains how they are written."""

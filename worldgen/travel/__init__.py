"""Spacelanes, and journeys between worlds."""

"""Writes the OpenAPI contract. A server gives the files that it wrote, so it is not installed."""

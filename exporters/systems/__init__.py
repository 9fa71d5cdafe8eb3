"""The diagram of a star system."""

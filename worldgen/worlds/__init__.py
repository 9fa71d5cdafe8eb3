"""Star mapping and world creation: the tables, the throws, and the world that they make."""

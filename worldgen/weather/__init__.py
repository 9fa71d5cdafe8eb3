"""Climate, seasons and each day's weather, after the weather article."""

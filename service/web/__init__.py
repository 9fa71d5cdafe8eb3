"""What all of the service's HTTP shares: caching, errors, headers, bodies and slow work."""

"""Measures the service over loopback: `python -m benchmarks`. See docs/performance.md."""

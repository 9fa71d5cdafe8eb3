"""Trade by Book 2 (1977): a world's market, and a region's best runs."""

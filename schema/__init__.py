"""The contract: addresses, options, records and errors. It holds no rule of the game."""

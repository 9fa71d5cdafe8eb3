"""The rules of the game. Everything here is a pure function of a seed and a place."""

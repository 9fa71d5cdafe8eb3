"""The stream "character" of a hex: the small choices that every description needs.

A sector describes some 640 worlds, so these share one hash. Each takes a byte, modulo its choices.
"""

INDUSTRY, REGIME, FATE, GROUND, FOLIAGE, SEA, SKY = range(7)
CHARACTER_BYTES = 7

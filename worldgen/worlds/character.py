"""The small choices that a world's description shares with its society and its pictures.

A sector describes some 640 worlds, and a stream for each choice would cost more than the wording.
So they follow the T5 fields in the stream "t5".
"""

INDUSTRY, REGIME, FATE, GROUND, COVER, SKY = (slice(at, at + 3) for at in range(36, 54, 3))
CHARACTER_DICE = SKY.stop

"""Traveller's extended hexadecimal: one character for 0 to 33, with no I and no O."""

EHEX = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"
VALUES = {digit: value for value, digit in enumerate(EHEX)}
HIGHEST = len(EHEX) - 1

"""The chief allegiances of the published setting.

TravellerMap knows these codes by heart, so its files use them and do not name them. Codes of two
letters are left out, since a referee's own setting may use any of those for something else.
"""

_CODES = {
    "Third Imperium": "ImAp ImDa ImDc ImDd ImDg ImDi ImDs ImDv",
    "Aslan Hierate": "AsMw AsT0 AsT1 AsT2 AsT3 AsT4 AsT5 AsT6 AsT7 AsT8 AsT9 AsTv AsVc AsWc AsXX",
    "Zhodani Consulate": "ZhCo ZhIN",
    "Darrian Confederation": "DaCf",
    "Sword Worlds Confederation": "SwCf",
    "Florian League": "FlLe",
    "Glorious Empire": "GlEm",
    "Client of the Third Imperium": "CsIm",
    "Client of the Zhodani Consulate": "CsZh",
}
PUBLISHED_NAMES = {code: name for name, codes in _CODES.items() for code in codes.split()}

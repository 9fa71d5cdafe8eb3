"""A pile for each role of contact, in which those with secrets are mixed with those without."""

from worldgen.people.wording.contacts.local import LOCAL_CONTACTS
from worldgen.people.wording.contacts.plain import PLAIN_CONTACTS
from worldgen.people.wording.contacts.port import PORT_CONTACTS
from worldgen.people.wording.contacts.trade import TRADE_CONTACTS

_WITH_SECRETS = PORT_CONTACTS | TRADE_CONTACTS | LOCAL_CONTACTS

CONTACTS = {role: pile + PLAIN_CONTACTS[role] for role, pile in _WITH_SECRETS.items()}

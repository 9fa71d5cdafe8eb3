"""The later editions, politics and mild climates never change. If one fails, mend the code.

Nothing here writes a pin: a case without one fails, and shows the value to add.
"""

import pytest

from tests.pins.frozen import ANSWERS, PLACE, WORLD, frozen, named
from tests.pins.test_pins import digest, pinned

ALLEGIANCE = named("code name kind", capital=PLACE)
LATER_WORLD = WORLD | named(
    "gas_giants belts zone allegiance",
    starport=named("code fuel highport berthing"),
    polity=ALLEGIANCE,
    zone_reason=named("cause"),
)
REGION = named(
    "address",
    worlds=LATER_WORLD,
    routes=ANSWERS["sector"]["routes"],
    polities=ALLEGIANCE | named("", relations=named("code name stance", capital=PLACE)),
    borders=named("allegiance path"),
)
FROZEN = {"sector": REGION, "subsector": REGION, "throws": ANSWERS["throws"]}

LATER = ("book81", "cepheus", "mongoose2")
EDITS = "0101::XZZZZZZ-Z;0102::A000000-0;0304::A867A99-F:AC;0305::C555555-5::allegiance=Im"
DIGESTS = [
    *(f"/v1/1977/sectors/0,0?rules={rules}" for rules in LATER),
    *(f"/v1/1977/worlds/0304/throws?rules={rules}" for rules in LATER),
    *(f"/v1/1977/subsectors/A?rules={rules}&climates=mild&edit={EDITS}" for rules in LATER),
    "/v1/1977/sectors/0,0?politics=true&climates=mild",
    "/v1/caf%C3%A9/sectors/-1,1?politics=true&rules=mongoose2&density=dense",
    "/v1/Nadir%20Prime/sectors/999,-999?politics=true&rules=cepheus&density=sparse",
    "/v1/1977/sectors/-7,12?politics=true&rules=book77&density=rift",
    f"/v1/1977/subsectors/A?politics=true&edit={EDITS}",
]


def digest_of(client, url):
    key, value = client.get(url).raise_for_status().json().popitem()
    return digest(frozen(value, FROZEN[key]))


@pytest.mark.parametrize("url", DIGESTS)
def test_a_digest(client, url):
    assert digest_of(client, url) == pinned("editions.json", url)

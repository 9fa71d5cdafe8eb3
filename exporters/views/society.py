"""A world's society, or the history of an empty one."""

from collections.abc import Iterator

from exporters.documents import (
    Block,
    Bullets,
    Document,
    Facts,
    Link,
    Paragraph,
    Secret,
    Section,
    Text,
)
from exporters.records import world_record
from exporters.wording import with_address
from prose.goods import is_in_transit, is_local_product
from prose.people.society import scale_of
from schema.polities import Allegiance
from schema.profiles import Profile
from schema.society import Contact, Faction, FactionStrength, History, Society, TerritoryStance
from worldgen.politics.politics import politics_of
from worldgen.trade.odds import exports, imports
from worldgen.worlds.governments import territories_of
from worldgen.worlds.universe import Mainworld

_GOODS_NAMED = 4


def society_document(world: Mainworld, society: Society) -> Document:
    subject = "History" if society.history else "Society"
    title = f"{subject} of {with_address(world)}"
    blocks = society_blocks(world, society)
    if society.polity:
        blocks.insert(0, Facts(_allegiance(world, society.polity)))
    return Document(title, blocks, f"{world.uwp}, {world_record(world).government.label}")


def society_blocks(world: Mainworld, society: Society) -> list[Block]:
    nobility = Section("Nobility", [Paragraph(society.noble.description)] if society.noble else [])
    if society.history:
        return [*history_sections(society.history), nobility]
    return [
        Paragraph(society.sophonts or ""),
        Section("Government", _government(world, society)),
        nobility,
        Section("Factions", _factions(world, society.factions)),
        Section("Customs", [Bullets(society.customs)]),
        Section("Industry", _industry(world, society)),
        contacts_section(society.contacts),
    ]


def history_sections(history: History) -> list[Block]:
    return [
        Section("What happened", [Paragraph(history.description), hidden(history.secret, "Truth")]),
        Secret([Section("A search turns up", [Bullets(history.traces)])]),
    ]


def contacts_section(contacts: list[Contact]) -> Section:
    blocks: list[Block] = []
    for contact in contacts:
        blocks.append(Facts([(f"{contact.name}, {contact.calling}", contact.description)]))
        label = "Motive" if contact.candid else "Secret"
        blocks.append(hidden(with_profile(contact.secret, contact.profile), label))
    return Section("Contacts", blocks)


def with_profile(text: str, profile: Profile | None) -> str:
    """Put a person's statistics after a line for the referee."""
    return f"{text} [{profile.text}]" if profile else text


def hidden(text: str, label: str = "Secret") -> Secret:
    """A line for the referee, under the one that it is about."""
    return Secret([Paragraph(f"{label}: {text}", aside=True)])


def faction_blocks(faction: Faction) -> list[Block]:
    mighty = faction.strength is FactionStrength.OVERWHELMING
    strength = "The strongest power here" if mighty else f"{faction.strength.title()} following"
    about = f"{strength}, led by {faction.leader}. {faction.aim}"
    return [Facts([(faction.name, about)]), hidden(faction.secret)]


def _allegiance(world: Mainworld, polity: Allegiance) -> Iterator[tuple[str, Text]]:
    yield "Allegiance", polity.name
    if seat := polity.capital:
        yield "Its capital", Link(seat.name, seat.address)
    relations = politics_of(world.universe).relations(world)
    yield "Its neighbours", ", ".join(f"{each.name} ({each.stance})" for each in relations)


def _government(world: Mainworld, society: Society) -> Iterator[Block]:
    if ruler := society.ruler:
        yield Paragraph(ruler.description)
        yield hidden(ruler.secret)
    else:
        yield Facts([territory_fact(world, state) for state in society.territories])
        yield Paragraph(scale_of(world, "states"))


def territory_fact(world: Mainworld, state: TerritoryStance) -> tuple[str, str]:
    label = next(each.government.label for each in territories_of(world) if each.name == state.name)
    return state.name, f"{label}. {state.title} {state.ruler} speaks for it. {state.description}"


def _factions(world: Mainworld, factions: list[Faction]) -> Iterator[Block]:
    if factions:
        yield Paragraph(scale_of(world, "factions"))
    for faction in factions:
        yield from faction_blocks(faction)


def works_and_product(works: str, product: str) -> str:
    """Write "sheep runs (wool)", or just "tin mines"."""
    return works if product.split()[-1] in works else f"{works} ({product})"


def _industry(world: Mainworld, society: Society) -> list[Block]:
    chief, *others = (works_and_product(each.works, each.product) for each in society.industries)
    cheap, dear = (", ".join(goods).lower() for goods in _cheap_and_dear(world))
    facts = [
        ("Lives by", chief),
        ("Also", ", ".join(others)),
        ("Food", society.capacity.farming),
        ("Tools and machines", society.capacity.manufacture),
        ("Often cheap here", cheap),
        ("Often sells well", dear),
    ]
    return [Paragraph(society.capacity.description), Facts(facts)]


def _cheap_and_dear(world: Mainworld) -> tuple[list[str], list[str]]:
    """Name the cheap goods that a world can produce, its own first, and the dear ones it lacks."""
    cheap = [good.name for good in exports(world) if not is_in_transit(world, good.name)]
    cheap = sorted(cheap, key=lambda good: not is_local_product(world, good))[:_GOODS_NAMED]
    dear = [good.name for good in imports(world) if not is_local_product(world, good.name)]
    return cheap, [good for good in dear if good not in cheap][:_GOODS_NAMED]

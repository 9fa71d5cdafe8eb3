"""A world's encounter tables and plants."""

from exporters.csv import Spreadsheet, prefixed
from exporters.documents import Block, Document, Facts, Paragraph, Row, Section, Table
from exporters.wording import with_address
from prose.grammar import capital
from schema.animals import Animal, AnimalRow, Instinct, Movement, Wildlife
from worldgen.surface.sites import arrival
from worldgen.worlds.universe import Mainworld

_WHEN = "Twice a day, 5+ on 1D brings an encounter: throw 2D on the terrain's table."
_KEY = (
    "Hits are those that put an animal down, then those more that kill it. Speed is in multiples of"
    " a person's."
)
_NERVE = "An animal attacks or flees on 2D of its number or more."
_MANNERS = {
    Movement.WALKER: "",
    Movement.SWIMMER: "swimming ",
    Movement.AMPHIBIAN: "amphibious ",
    Movement.FLYER: "flying ",
    Movement.TRIPHIBIAN: "triphibious ",
}
_COLUMNS = (
    *("terrain", "throw", "name", "category", "type", "movement", "number", "kg"),
    *("hits_unconscious", "hits_further", "wounds", "weapons", "armour"),
    *("attack", "attack_condition", "flee", "flee_condition", "speed", "description", "profile"),
)


def statistics(animal: Animal) -> str:
    """Write all that a fight needs, in one line."""
    what = f"{animal.number} × {_kind(animal)}, {animal.kg:,} kg"
    nerve = f"attacks {_when(animal.attack)}, flees {_when(animal.flee)}"
    if animal.profile:
        return f"{what}, {animal.profile}; {nerve}"
    body = f"hits {_hits(animal)}, {_weapons(animal)}, {animal.armour or 'no'} armour"
    return f"{what}, {body}; {nerve}, speed {animal.speed}"


def _kind(animal: Animal) -> str:
    return _MANNERS[animal.movement] + animal.type


def _hits(animal: Animal) -> str:
    return f"{animal.hits.unconscious}/{animal.hits.further}"


def _weapons(animal: Animal) -> str:
    return " and ".join(animal.weapons) + (f" (wounds {animal.wounds})" if animal.wounds else "")


def _when(instinct: Instinct) -> str:
    return instinct.condition or f"on {instinct.throw}+"


def animal_fact(row: AnimalRow) -> tuple[str, str]:
    """Give a row's name and entry."""
    met = row.animal or row.event
    assert met, "a row has one or the other"
    figures = f"{statistics(row.animal)}. " if row.animal else ""
    return capital(met.name), figures + met.description


def wildlife_table(world: Mainworld, wildlife: Wildlife) -> Spreadsheet:
    rows = [
        _cells(row) | {"terrain": table.terrain, "throw": row.throw}
        for table in wildlife.tables
        for row in table.rows
    ]
    return Spreadsheet(_COLUMNS, rows)


def _cells(row: AnimalRow) -> dict[str, object]:
    if not (animal := row.animal):
        return vars(row.event) | {"category": "event"}
    return {
        **vars(animal),
        **prefixed("hits", animal.hits),
        "weapons": " and ".join(animal.weapons),
        "attack": animal.attack.throw,
        "attack_condition": animal.attack.condition,
        "flee": animal.flee.throw,
        "flee_condition": animal.flee.condition,
    }


def _line(row: AnimalRow) -> Row:
    name, entry = animal_fact(row)
    return {"2D": row.throw, "Met": name, "What it is": entry}


def wildlife_document(world: Mainworld, wildlife: Wildlife) -> Document:
    blocks: list[Block] = [Paragraph(wildlife.description)]
    if wildlife.tables:
        animal = next((row.animal for row in wildlife.tables[0].rows if row.animal), None)
        key = [_WHEN, animal and _NERVE, animal and not animal.profile and _KEY]
        blocks.append(Paragraph(" ".join(str(note) for note in key if note), aside=True))
    plants = [(f"{capital(p.name)} ({p.terrain})", p.description) for p in wildlife.flora]
    blocks.append(Section("Plants", [Facts(plants)]))
    port = arrival(world)
    for table in wildlife.tables:
        is_around_port = port.starport and port.cell and port.cell.terrain is table.terrain
        title = capital(table.terrain) + (", around the starport" if is_around_port else "")
        blocks.append(Section(title, [Table(map(_line, table.rows))]))
    return Document(f"Wildlife of {with_address(world)}", blocks)

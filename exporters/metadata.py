"""TravellerMap's sector metadata in XML, the file that carries the routes and borders."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from exporters.t5 import abbreviation, allegiance_names, provenance
from schema.addresses import Hex, SectorAddress
from schema.atlases import AtlasLink
from worldgen.region import Region


def write(region: Region) -> str:
    sector = Element("Sector", Abbreviation=abbreviation(region))
    SubElement(sector, "Name").text = region.sector_name
    SubElement(sector, "X").text = str(region.sector.x)
    SubElement(sector, "Y").text = str(region.sector.y)
    SubElement(sector, "Credits").text = _as_html(". ".join(provenance(region, "xml")))

    subsectors = SubElement(sector, "Subsectors")
    for letter, name in region.subsector_names.items():
        SubElement(subsectors, "Subsector", Index=letter).text = name

    allegiances = SubElement(sector, "Allegiances")
    for code, name in allegiance_names(region).items():
        SubElement(allegiances, "Allegiance", Code=code).text = name

    if region.borders:
        sector.append(_borders(region))

    routes = SubElement(sector, "Routes")
    styles: dict[tuple[str, str], dict[str, str]] = {
        (route.start.address, route.end.address): {} for route in region.routes
    } | {(link.start.address, link.end.address): _style(link) for link in region.links}
    for (start, end), style in styles.items():
        ends = _end("Start", start, region.sector) | _end("End", end, region.sector)
        SubElement(routes, "Route", ends | style)

    indent(sector)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(sector, encoding="unicode")}\n'


def _borders(region: Region) -> Element:
    borders = Element("Borders")
    colors = {domain.polity.code: domain.polity.color for domain in region.domains}
    for border in region.borders:
        code, at = border.allegiance, border.label_position
        label = {"LabelPosition": at, "WrapLabel": "true"} if at else {"ShowLabel": "false"}
        attributes = {"Allegiance": code, "Color": colors[code], **label}
        SubElement(borders, "Border", attributes).text = " ".join(border.path)
    return borders


def _style(link: AtlasLink) -> dict[str, str]:
    """Its type tells a link from a lane, which has none."""
    style = {"Type": link.kind or "Link", "Allegiance": link.allegiance, "Color": link.color}
    return {name: value for name, value in style.items() if value}


def _end(which: str, address: str, home: SectorAddress) -> dict[str, str]:
    hex = Hex.parse(address)
    offsets = {"X": hex.sector.x - home.x, "Y": hex.sector.y - home.y}
    abroad = {f"{which}Offset{axis}": str(offset) for axis, offset in offsets.items() if offset}
    return {which: hex.number} | abroad


def _as_html(text: str) -> str:
    """TravellerMap shows Credits as HTML, so a seed must not open a tag there."""
    return text.replace("<", "&lt;")

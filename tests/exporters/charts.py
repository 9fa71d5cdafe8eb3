"""Reads a map back from its SVG."""

import re
from xml.etree import ElementTree

from exporters.maps.geometry import WORLD


def parse(drawing):
    return ElementTree.fromstring(drawing.replace(' xmlns="http://www.w3.org/2000/svg"', ""))


def fetch(client, url, **options):
    response = client.get(url, params=options or None)
    assert response.status_code == 200, response.text
    return parse(response.text)


def upload(client, rows, **options):
    response = client.post(
        "/v1/x/imports.svg",
        params=options,
        content="\n".join(["Hex,Name,UWP,Bases,Zone,PBG", *rows]),
        headers={"content-type": "text/plain"},
    )
    assert response.status_code == 200, response.text
    return parse(response.text)


def points(text):
    numbers = [float(each) for each in re.findall(r"-?[\d.]+", text)]
    return [complex(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=True)]


def words(element):
    return [text.text for text in element.iter("text")]


def marks(element):
    return {use.get("href").partition("-")[2] for use in element.iter("use")}


def titled(root, kind):
    """The groups of a class, by the hex in their title."""
    groups = root.iterfind(f".//*[@class='{kind}']")
    return {re.search(r"hex (\d{4}(@\S+\d)?)", each.findtext("title"))[1]: each for each in groups}


def worlds(root):
    return titled(root, "world")


def exits(root):
    return titled(root, "exit")


def place(group):
    """That of the world in a hex's group."""
    return points(group.get("transform", "0 0"))[0] + WORLD


def routes(root, kind="routes"):
    """The path that holds each route, and points along the route from end to end."""
    for path in root.iterfind(f".//g[@class='{kind}']/path"):
        for outline in path.get("d").split("M")[1:]:
            start, *handles, end = points(outline)
            one, two = handles or ((2 * start + end) / 3, (start + 2 * end) / 3)
            steps = [(1 - step / 40, step / 40) for step in range(41)]
            yield (
                path,
                [s**3 * start + 3 * s * t * (s * one + t * two) + t**3 * end for s, t in steps],
            )

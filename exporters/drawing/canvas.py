"""A picture's items as the operators of a PDF page, and the resources that those name."""

from cmath import exp
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import radians

from exporters.drawing import fonts
from exporters.drawing.geometry import Box, Point, Trace, rectangle
from exporters.drawing.picture import Font, Group, Item, Label, Pen, Photo, Picture, Shape, channels

_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
_MISSING_NOTE = (
    "A crossed box is a character that this file's fonts lack. An SVG or a page shows it."
)


class Canvas:
    """One for each file, whose pages share their resources."""

    def __init__(self) -> None:
        self.characters: defaultdict[fonts.Typeface, set[str]] = defaultdict(set)
        self.opacities: set[float] = set()
        self.photos: list[Photo] = []
        self._stamps: dict[str, str] = {}
        self._lacking = False

    def page(self, picture: Picture) -> str:
        width, height, ground = picture.width, picture.height, picture.ground
        self._lacking = False
        body = self.items([Shape([rectangle(Box(0, 0, width, height))], ground), *picture.items])
        if self._lacking:
            size = min(max(9, width / 100), width / 40)
            font = Font(size, "#888", halo=ground)
            body += self._label(Label(_MISSING_NOTE, complex(width / 2, height - size), font))
        return f"1 0 0 -1 0 {height:.2f} cm 1 J 1 j\n{body}"

    def items(self, items: Iterable[Item]) -> str:
        return "".join(map(self._item, items))

    def _item(self, item: Item) -> str:
        if isinstance(item, Label):
            return self._label(item)
        if isinstance(item, Group):
            return self._group(item)
        if isinstance(item, Shape):
            return self._shape(item)
        if isinstance(item, Photo):
            left, _, _, bottom = box = item.box
            place = f"{box.width:.2f} 0 0 {-box.height:.2f} {left:.2f} {bottom:.2f} cm"
            self.photos.append(item)
            return f"q {place} /P{len(self.photos)} Do Q\n"
        name, items, at = item
        if name not in self._stamps:
            self._stamps[name] = self.items(items)
        return f"q 1 0 0 1 {_pair(at)} cm {self._stamps[name]}Q\n"

    def _group(self, group: Group) -> str:
        axes = "1 0 0 1"
        if group.turn or group.scale != 1 or group.stretch != 1:
            turned = group.scale * exp(radians(group.turn) * 1j)
            x, y = turned * group.stretch, turned * 1j
            axes = f"{x.real:.6f} {x.imag:.6f} {y.real:.6f} {y.imag:.6f}"
        clip = f"{''.join(map(_outline, group.clip))}W* n " if group.clip else ""
        return f"q {axes} {_pair(group.at)} cm {clip}{self.items(group.items)}Q\n"

    def _shape(self, shape: Shape) -> str:
        traces, fill, pen, opacity = shape
        outlines, drawn = list(map(_outline, traces)), ""
        if fill and outlines:
            drawn = f"q {self._opacity(opacity)}{_colour(fill)} rg {''.join(outlines)}f* Q\n"
        if pen and outlines:
            # A viewer skips the strokes that are out of sight, but only if they are separate.
            drawn += f"q {self._opacity(pen.opacity)}{_pen(pen)} {'S '.join(outlines)}S Q\n"
        return drawn

    def _label(self, label: Label) -> str:
        words, at, font, width = label
        shown = ""
        for typeface, run in fonts.runs(words, font.bold):
            self.characters[typeface].update(run)
            self._lacking |= fonts.MISSING in run
            shown += f"/{typeface.name} {font.size:.2f} Tf<{run.encode('utf-16-be').hex()}>Tj"
        narrowing = 1.0
        if width or font.anchor != "start":
            natural = fonts.width(words, font.size, font.bold) + font.spacing * len(words)
            narrowing = width / natural if width and width < natural else 1
            at -= natural * narrowing * _ANCHORS[font.anchor]
        text = f"BT {font.spacing:.2f} Tc {narrowing:.3f} 0 0 -1 {_pair(at)} Tm{shown} ET"
        halo = f"q {_pen(Pen(font.halo, font.size / 4))} 1 Tr {text} Q " if font.halo else ""
        return f"q {halo}{self._opacity(font.opacity)}{_colour(font.colour)} rg {text} Q\n"

    def _opacity(self, opacity: float) -> str:
        if opacity == 1:
            return ""
        self.opacities.add(opacity)
        return f"/G{opacity} gs "


@lru_cache(maxsize=256)  # a PDF takes a sixth longer without it
def _colour(colour: str) -> str:
    return " ".join(map(str, channels(colour)))


def _pen(pen: Pen) -> str:
    return f"{_colour(pen.colour)} RG {pen.width:.2f} w[{' '.join(map(str, pen.dashes))}]0 d"


def _outline(trace: Trace) -> str:
    start, *rest = map(_pair, trace.points)
    if trace.curved:
        steps = "".join(map("{} {} {} c ".format, rest[::3], rest[1::3], rest[2::3]))
    else:
        steps = " l ".join(rest) + " l "
    return f"{start} m {steps}h " if trace.closed else f"{start} m {steps}"


def _pair(point: Point) -> str:
    return f"{point.real:.2f} {point.imag:.2f}"

"""Reading a picture back, as a browser would."""

from xml.etree import ElementTree

import pyuno
from pyuno import svg

SVG = "{http://www.w3.org/2000/svg}"


class Read:
    def __init__(self, value, **options):
        self.root = ElementTree.fromstring(svg.render(value, **options))
        self.title = self.root.findtext(f"{SVG}title")
        self.description = self.root.findtext(f"{SVG}desc")
        self.faces = [g for g in self.root.iter(f"{SVG}g") if g.find(f"{SVG}title") is not None]
        self.cards = [face.findtext(f"{SVG}title") for face in self.faces]
        self.texts = [text.text for text in self.root.iter(f"{SVG}text")]

    def seat(self, name):
        """Return the text in the row of one seat."""
        rows = [[text.text for text in row.iter(f"{SVG}text")] for row in self.root]
        return next(row for row in rows if row[:1] == [name])

    def boxes(self):
        """Yield the left, top, right and bottom of every rectangle."""
        return _boxes(self.root, 0, 0, 1)


def _boxes(element, x, y, scale):
    transform = element.get("transform", "")
    if transform.startswith("translate"):
        dx, dy, *zoom = (float(n) for n in _numbers(transform))
        x, y, scale = x + dx * scale, y + dy * scale, scale * (zoom[0] if zoom else 1)
    if element.tag == f"{SVG}rect":
        left, top, width, height = (float(element.get(k)) for k in ("x", "y", "width", "height"))
        yield (
            x + left * scale,
            y + top * scale,
            x + (left + width) * scale,
            y + (top + height) * scale,
        )
    for child in element:
        yield from _boxes(child, x, y, scale)


def _numbers(transform):
    return transform.replace("translate(", "").replace("scale(", "").replace(")", "").split()


def without_paint(element):
    """Return what is left of a face when all colours look alike, and nobody reads its title."""
    return tuple(
        (part.tag, part.text, part.get("d"), part.get("transform"))
        for part in element.iter()
        if part.tag != f"{SVG}title"
    )


def after(state, *moves):
    for move in moves:
        state = pyuno.apply(state, pyuno.parse_action(move))
    return state

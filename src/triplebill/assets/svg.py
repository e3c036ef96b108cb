"""Expands an SVG sheet into one still SVG for each frame of each sprite. See docs/art.md."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from triplebill.engine.errors import BadInputError

PALETTE = "palette.css"
PARTS = "parts.svg"
_NUMBER = re.compile(r"-?\d*\.?\d+")
_HOUSE_STYLE = {
    "stroke": "#1f1930",
    "stroke-width": "2",
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
    "font-family": "Fredoka One",
    "text-anchor": "middle",
}


@dataclass(frozen=True)
class Drawing:
    name: str
    frames: list[str]
    left: float
    top: float
    """Where the frames' top left lies from the pivot."""


def drawings(sheet: Path) -> Iterator[Drawing]:
    own = _parse(sheet)
    parts = sheet.with_name(PARTS)
    roots = [_parse(parts), own] if parts.exists() else [own]
    by_id = {node.attrib["id"]: node for root in roots for node in root.iter() if "id" in node.attrib}
    style = sheet.with_name(PALETTE).read_text(encoding="utf-8")
    style += "".join(node.text or "" for root in roots for node in root.iter("style"))
    for symbol in own.iter("symbol"):
        left, top, _, _ = map(float, symbol.attrib["viewBox"].split())
        for skin in symbol.get("data-skins", "").split() or [""]:
            for pose, moments in _poses(symbol):
                variant = [word for word in (skin, pose) if word]
                try:
                    frames = [_Still(by_id, variant, moment).of(symbol, style) for moment in moments]
                except KeyError as missing:
                    raise BadInputError(
                        f"{sheet}: {symbol.get('id')} needs {missing}, which is missing"
                    ) from None
                yield Drawing("-".join([symbol.attrib["id"], *variant]), frames, left, top)


def _parse(path: Path) -> Element:
    try:
        root = fromstring(path.read_bytes())
    except ParseError as error:
        raise BadInputError(f"{path}: {error}") from None
    for node in root.iter():
        node.tag = node.tag.rpartition("}")[2]
    return root


def _poses(symbol: Element) -> Iterator[tuple[str, list[float]]]:
    """Each pose's name, and the moments (0 to 1) at which it is drawn. A loop leaves out its end."""
    for pose in symbol.get("data-poses", ":" + symbol.get("data-frames", "1")).split():
        name, _, length = pose.partition(":")
        count = int(length.rstrip("!") or 1)
        gaps = count - 1 if length.endswith("!") else count
        yield name, [step / max(1, gaps) for step in range(count)]


@dataclass
class _Still:
    by_id: dict[str, Element]
    variant: list[str]
    moment: float

    def of(self, symbol: Element, style: str) -> str:
        _, _, width, height = symbol.attrib["viewBox"].split()
        size = {"viewBox": symbol.attrib["viewBox"], "width": width, "height": height}
        svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", **size})
        body = Element("g", {"class": " ".join(self.variant), **_HOUSE_STYLE})
        body.append(self._resolved(symbol))
        sheet = Element("style")
        sheet.text = style
        defs = Element("defs")
        wanted = dict.fromkeys(re.findall(r"url\(#([\w-]+)\)", tostring(body, "unicode") + style))
        defs.extend(self._resolved(self.by_id[name], keep_id=True) for name in wanted)
        svg.extend([sheet, defs, body])
        return tostring(svg, "unicode")

    def _resolved(self, node: Element, *, keep_id: bool = False) -> Element:
        """A copy with other variants' parts left out, each `use` filled in, and animations applied."""
        if node.tag in ("text", "filter"):
            return deepcopy(node)
        copy = Element("g" if node.tag in ("use", "symbol") else node.tag, node.attrib)
        if not keep_id:
            copy.attrib.pop("id", None)
        transforms = [node.get("transform", "")]
        if node.tag == "use":
            transforms.append(f"translate({node.get('x', 0)} {node.get('y', 0)})")
            copy.append(self._resolved(self.by_id[node.attrib["href"].rpartition("#")[2]]))
        for child in filter(self._belongs, node):
            if child.tag == "animateTransform":
                transforms.append(f"{child.attrib['type']}({self._value(child)})")
            elif child.tag == "animate":
                copy.set(child.attrib["attributeName"], self._value(child))
            else:
                copy.append(self._resolved(child))
        if any(transforms):
            copy.set("transform", " ".join(transforms).strip())
        return copy

    def _belongs(self, node: Element) -> bool:
        only, never = node.get("data-only", "").split(), node.get("data-not", "").split()
        wanted = not only or any(word in only for word in self.variant)
        return wanted and not any(word in never for word in self.variant)

    def _value(self, animation: Element) -> str:
        values = animation.attrib["values"].split(";")
        if animation.get("calcMode") == "discrete":
            return values[min(int(self.moment * len(values)), len(values) - 1)]
        index, share = divmod(self.moment * (len(values) - 1), 1)
        start = values[int(index)]
        if not share:
            return start
        ends = iter(_NUMBER.findall(values[int(index) + 1]))
        return _NUMBER.sub(lambda at: f" {float(at[0]) * (1 - share) + float(next(ends)) * share:.3f}", start)

"""Furnishes rooms. Islands keep two tiles clear of the walls, so every door still leads everywhere."""

from collections.abc import Sequence
from dataclasses import dataclass

from triplebill.engine.sim.rng import Rng
from triplebill.games.post_office.generator.draft import Area, Draft
from triplebill.games.post_office.generator.layout import Layout
from triplebill.games.post_office.rules.scenery import FURNITURE


@dataclass(frozen=True)
class Style:
    grounds: str
    islands: str
    along_walls: str
    litter: str


# fmt: off
STYLES = [
    Style("teal-carpet blue-carpet", "desk", "cabinet plant photocopier water-cooler", "papers bin"),
    Style("blue-carpet grey-carpet", "cubicle", "cabinet plant photocopier", "papers bin cables"),
    Style("green-carpet plum-carpet", "meeting-table", "plant bookcase water-cooler", "papers"),
    Style("checker", "round-table", "counter fridge vending-machine sink extinguisher", "spill bin"),
    Style("concrete", "archive-shelf", "parcels cabinet sacks extinguisher", "papers"),
    Style("raised-floor", "server", "console fan extinguisher", "cables"),
    Style("bathroom-tiles", "", "toilet toilet sink", "spill wet-sign"),
    Style("boards red-carpet", "side-table", "sofa armchair plant aquarium", "cat papers"),
]
# fmt: on
_SEATED = ("desk", "cubicle")


def furnish_floor(layout: Layout, chance: Rng) -> None:
    draft, hall = layout.draft, layout.hall
    far_wall = hall.x + hall.width - 2 if layout.eastward else hall.x
    draft.put("elevator", far_wall, hall.middle[1] - 1, rotation=90 if layout.eastward else 270)
    draft.reserved.update(Area(far_wall, hall.middle[1] - 1, 2, 2).grown(2).cells())
    for x in (hall.x + 3, hall.x + hall.width - 4):
        for y in (hall.middle[1] - 4, hall.middle[1] + 3):
            draft.put("prop", x, y, "pillar")
    draft.put("prop", *hall.middle, "crest")
    draft.put("prop", *layout.entrance.middle, "rug", rotation=90)
    for area in (hall, layout.entrance):
        _line_walls(draft, area, ["plant", "bench", "statue"], 0.2, chance)
    styles = chance.shuffled(STYLES)
    for place, room in enumerate(layout.rooms):
        _furnish(draft, room, styles[place % len(styles)], chance)
    for corridor in layout.corridors:
        _line_walls(draft, corridor, ["plant", "water-cooler", "extinguisher", "bench"], 0.06, chance)


def _furnish(draft: Draft, room: Area, style: Style, chance: Rng) -> None:
    draft.room(room, chance.pick(style.grounds.split()))
    if style.islands:
        island, inner = FURNITURE[style.islands], room.grown(-2)
        for y in range(inner.y, inner.y + inner.height - island.height + 1, island.height + 2):
            for x in range(inner.x, inner.x + inner.width - island.width + 1, island.width + 1):
                draft.put("prop", x, y, style.islands)
                if style.islands in _SEATED:
                    draft.put("prop", x + 0.5, y + 0.9, "chair", chance.between(-30, 30))
    _line_walls(draft, room, style.along_walls.split(), 0.4, chance)
    _scatter(draft, room, style.litter.split(), 3, chance)


def _line_walls(draft: Draft, room: Area, kinds: Sequence[str], density: float, chance: Rng) -> None:
    """Stands furniture with its back to the walls, clear of doors, glass and corners."""
    right, bottom = room.x + room.width - 1, room.y + room.height - 1
    spots = [(x, room.y, 0, 0, -1) for x in range(room.x + 1, right)]
    spots += [(x, bottom, 180, 0, 1) for x in range(room.x + 1, right)]
    spots += [(room.x, y, 270, -1, 0) for y in range(room.y + 1, bottom)]
    spots += [(right, y, 90, 1, 0) for y in range(room.y + 1, bottom)]
    for x, y, rotation, dx, dy in spots:
        kind = chance.pick(kinds)
        area = Area(x, y, *FURNITURE[kind].size(rotation))
        backed = all(draft.walls.get((cx + dx, cy + dy)) in ("wall", "window") for cx, cy in area.cells())
        if chance.happens(density) and backed and draft.is_free(area):
            draft.put("prop", x, y, kind, rotation)


def _scatter(draft: Draft, room: Area, kinds: Sequence[str], count: int, chance: Rng) -> None:
    """Drops things that are in nobody's way."""
    free = [cell for cell in room.cells() if draft.is_free(Area(*cell, 1, 1))]
    for x, y in chance.shuffled(free)[:count]:
        draft.put("prop", x, y, chance.pick(kinds), chance.between(0, 359))

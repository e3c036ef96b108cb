"""Furnishes rooms. Islands keep two tiles clear of the walls, so every door still leads everywhere."""

from collections.abc import Sequence
from dataclasses import dataclass

from triplebill.engine.sim.rng import Rng
from triplebill.games.post_office.content.props import PROPS, Prop
from triplebill.games.post_office.content.tiles import WALLS, Ground
from triplebill.games.post_office.levels.generator.draft import Area, Draft
from triplebill.games.post_office.levels.generator.layout import Layout
from triplebill.games.post_office.levels.things import ThingClass


@dataclass(frozen=True)
class Style:
    """Of one kind of room."""

    grounds: Sequence[Ground]
    island: Prop | None
    along_walls: Sequence[Prop]
    litter: Sequence[Prop]


STYLES = [
    Style(
        grounds=(Ground.TEAL_CARPET, Ground.BLUE_CARPET),
        island=Prop.DESK,
        along_walls=(Prop.CABINET, Prop.PLANT, Prop.PHOTOCOPIER, Prop.WATER_COOLER),
        litter=(Prop.PAPERS, Prop.BIN),
    ),
    Style(
        grounds=(Ground.BLUE_CARPET, Ground.GREY_CARPET),
        island=Prop.CUBICLE,
        along_walls=(Prop.CABINET, Prop.PLANT, Prop.PHOTOCOPIER),
        litter=(Prop.PAPERS, Prop.BIN, Prop.CABLES),
    ),
    Style(
        grounds=(Ground.GREEN_CARPET, Ground.PLUM_CARPET),
        island=Prop.MEETING_TABLE,
        along_walls=(Prop.PLANT, Prop.BOOKCASE, Prop.WATER_COOLER),
        litter=(Prop.PAPERS,),
    ),
    Style(
        grounds=(Ground.CHECKER,),
        island=Prop.ROUND_TABLE,
        along_walls=(Prop.COUNTER, Prop.FRIDGE, Prop.VENDING_MACHINE, Prop.SINK, Prop.EXTINGUISHER),
        litter=(Prop.SPILL, Prop.BIN),
    ),
    Style(
        grounds=(Ground.CONCRETE,),
        island=Prop.ARCHIVE_SHELF,
        along_walls=(Prop.PARCELS, Prop.CABINET, Prop.SACKS, Prop.EXTINGUISHER),
        litter=(Prop.PAPERS,),
    ),
    Style(
        grounds=(Ground.RAISED_FLOOR,),
        island=Prop.SERVER,
        along_walls=(Prop.CONSOLE, Prop.FAN, Prop.EXTINGUISHER),
        litter=(Prop.CABLES,),
    ),
    Style(
        grounds=(Ground.BATHROOM_TILES,),
        island=None,
        along_walls=(Prop.TOILET, Prop.TOILET, Prop.SINK),
        litter=(Prop.SPILL, Prop.WET_SIGN),
    ),
    Style(
        grounds=(Ground.BOARDS, Ground.RED_CARPET),
        island=Prop.SIDE_TABLE,
        along_walls=(Prop.SOFA, Prop.ARMCHAIR, Prop.PLANT, Prop.AQUARIUM),
        litter=(Prop.CAT, Prop.PAPERS),
    ),
]
_SEATED = Prop.DESK, Prop.CUBICLE
_IN_HALLS = Prop.PLANT, Prop.BENCH, Prop.STATUE
_IN_CORRIDORS = Prop.PLANT, Prop.WATER_COOLER, Prop.EXTINGUISHER, Prop.BENCH


def furnish_floor(layout: Layout, rng: Rng) -> None:
    draft, hall = layout.draft, layout.hall
    far_wall = hall.x + hall.width - 2 if layout.eastward else hall.x
    draft.put(ThingClass.ELEVATOR, far_wall, hall.middle[1] - 1, rotation=90 if layout.eastward else 270)
    draft.reserved.update(Area(far_wall, hall.middle[1] - 1, 2, 2).grown(2).cells())
    for x in (hall.x + 3, hall.x + hall.width - 4):
        for y in (hall.middle[1] - 4, hall.middle[1] + 3):
            draft.put(Prop.PILLAR, x, y)
    draft.put(Prop.CREST, *hall.middle)
    draft.put(Prop.RUG, *layout.entrance.middle, rotation=90)
    for area in (hall, layout.entrance):
        _line_walls(draft, area, _IN_HALLS, 0.2, rng)
    styles = rng.shuffled(STYLES)
    for index, room in enumerate(layout.rooms):
        _furnish(draft, room, styles[index % len(styles)], rng)
    for corridor in layout.corridors:
        _line_walls(draft, corridor, _IN_CORRIDORS, 0.06, rng)


def _furnish(draft: Draft, room: Area, style: Style, rng: Rng) -> None:
    draft.room(room, rng.pick(style.grounds))
    if style.island:
        island, inner = PROPS[style.island], room.grown(-2)
        for y in range(inner.y, inner.y + inner.height - island.height + 1, island.height + 2):
            for x in range(inner.x, inner.x + inner.width - island.width + 1, island.width + 1):
                draft.put(style.island, x, y)
                if style.island in _SEATED:
                    draft.put(Prop.CHAIR, x + 0.5, y + 0.9, rng.between(-30, 30))
    _line_walls(draft, room, style.along_walls, 0.4, rng)
    _scatter(draft, room, style.litter, 3, rng)


def _line_walls(draft: Draft, room: Area, kinds: Sequence[Prop], density: float, rng: Rng) -> None:
    """Stands furniture with its back to the walls, clear of doors, glass and corners."""
    right, bottom = room.x + room.width - 1, room.y + room.height - 1
    spots = [(x, room.y, 0, 0, -1) for x in range(room.x + 1, right)]
    spots += [(x, bottom, 180, 0, 1) for x in range(room.x + 1, right)]
    spots += [(room.x, y, 270, -1, 0) for y in range(room.y + 1, bottom)]
    spots += [(right, y, 90, 1, 0) for y in range(room.y + 1, bottom)]
    for x, y, rotation, dx, dy in spots:
        kind = rng.pick(kinds)
        area = Area(x, y, *PROPS[kind].size(rotation))
        behind = (draft.walls.get((column + dx, row + dy)) for column, row in area.cells())
        backed = all(wall and WALLS[wall].solid for wall in behind)
        if rng.happens(density) and backed and draft.is_free(area):
            draft.put(kind, x, y, rotation)


def _scatter(draft: Draft, room: Area, kinds: Sequence[Prop], count: int, rng: Rng) -> None:
    """Drops things that are in nobody's way."""
    free = [cell for cell in room.cells() if draft.is_free(Area(*cell, 1, 1))]
    for x, y in rng.shuffled(free)[:count]:
        draft.put(rng.pick(kinds), x, y, rng.between(0, 359))

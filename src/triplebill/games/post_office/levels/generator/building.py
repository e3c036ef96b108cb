"""Builds a layout's floors, walls, doorways and windows."""

from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.paths import SIDES
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.tiles import Wall
from triplebill.games.post_office.levels.generator.draft import EAST, NORTH, Draft
from triplebill.games.post_office.levels.generator.rooms import Layout, Link, Opening, Role
from triplebill.games.post_office.levels.generator.styles import CORRIDOR

GATE_CHANNEL = "gate"
_WALLS = {
    Opening.DOOR: Wall.DOOR,
    Opening.GATE: Wall.BLUE_DOOR,
    Opening.BOSS_DOOR: Wall.RED_DOOR,
    Opening.THIN_WALL: Wall.THIN,
}
_GLASS_FRONTED = 0.35
"""The share of the halls on a corridor."""
_WINDOW_SPACING = 4


def build(draft: Draft, layout: Layout, rng: Rng) -> None:
    corridors = last = rng.pick(CORRIDOR.grounds)
    for room in layout.rooms:
        # Rooms are listed along their rows, so this keeps neighbours from looking like one room.
        last = rng.pick([each for each in room.style.grounds if each is not last] or room.style.grounds)
        draft.room(room.area, corridors if room.role is Role.CORRIDOR else last)
    _add_windows(draft)
    for link in layout.links:
        if {room.role for room in link.rooms} == {Role.CORRIDOR, Role.HALL} and link.opening is Opening.DOOR:
            wall = Wall.GLASS if rng.happens(_GLASS_FRONTED) else Wall.PLAIN
            draft.walls.update(dict.fromkeys(link.wall.cells(), wall))
        _open(draft, layout, link)


def _open(draft: Draft, layout: Layout, link: Link) -> None:
    draft.taken.update(link.gap.grown(1).cells())
    rotation = NORTH if link.gap.height == 1 else EAST
    for cell in link.gap.cells():
        del draft.walls[cell]
        if link.opening is Opening.SEAL:
            sealed = next(room for room in link.rooms if room.role is Role.SEALED)
            draft.put(Device.SHUTTER, cell, rotation, channel=sealed.wave, open=True)
        elif link.opening is Opening.GATE and layout.gate_has_switch:
            draft.put(Device.SHUTTER, cell, rotation, channel=GATE_CHANNEL)
        else:
            draft.walls[cell] = _WALLS[link.opening]


def _add_windows(draft: Draft) -> None:
    """In pairs, wherever a wall has a room on one side and the sky on the other."""
    for x, y in list(draft.walls):
        if (x + y) % _WINDOW_SPACING < 2 and any(
            (x + dx, y + dy) not in draft.ground and draft.is_free([(x - dx, y - dy)]) for dx, dy in SIDES
        ):
            draft.walls[x, y] = Wall.WINDOW

"""Builds a room's pattern in the middle of it, turned to face its entrance."""

from collections.abc import Mapping

from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.grid import Cell
from triplebill.games.post_office.content.bodies import BodyKind, Order
from triplebill.games.post_office.content.bosses import BossKind
from triplebill.games.post_office.content.devices import PHASES, Device
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.tiles import Wall
from triplebill.games.post_office.levels.generator.draft import EAST, NORTH, SOUTH, WEST, Area, Draft, facing
from triplebill.games.post_office.levels.generator.furniture import put_furniture
from triplebill.games.post_office.levels.generator.patterns import Pattern
from triplebill.games.post_office.levels.generator.rooms import Post, Room
from triplebill.games.post_office.levels.things import ThingClass

_MIRRORED = str.maketrans("<>{}/\\LR", "><}{\\/RL")
_UPSIDE_DOWN = str.maketrans("v^/\\", "^v\\/")
_PLAIN: Mapping[str, tuple[Device, int]] = {
    "c": (Device.MAIL_CART, NORTH),
    "T": (Device.TELEPHONE, NORTH),
    "O": (Device.URN, NORTH),
    "~": (Device.PUDDLE, NORTH),
    "x": (Device.RED_TAPE, NORTH),
    "/": (Device.MIRROR, NORTH),
    "\\": (Device.MIRROR, EAST),
}
_BELTS = {"<": WEST, "{": WEST, ">": EAST, "}": EAST}
_PRESS_PHASES = {"{": 0, "}": PHASES // 2}
_LASERS = {"^": NORTH, "R": EAST, "v": SOUTH, "L": WEST}
_EXPLOSIVES = Prop.PHOTOCOPIER, Prop.EXTINGUISHER


def build_set_piece(draft: Draft, room: Room, pattern: Pattern, boss: BossKind, rng: Rng) -> None:
    from_the_right = room.entrance[0] > room.area.middle[0]
    if from_the_right:
        pattern = [row[::-1].translate(_MIRRORED) for row in pattern]
    if room.outward > 0:
        pattern = [row.translate(_UPSIDE_DOWN) for row in reversed(pattern)]
    (x, y), width, height = room.area.middle, len(pattern[0]), len(pattern)
    area = Area(x - width // 2, y - height // 2, width, height)
    letters = dict(zip(area.cells(), "".join(pattern), strict=True))
    has_switch = "!" in letters.values()
    room.has_control = has_switch or "Z" in letters.values()
    forward = EAST if from_the_right else WEST
    for cell, letter in letters.items():
        if cell in draft.solid:
            continue
        match letter:
            case "s" | "z" | "a":
                order = Order.AMBUSH if letter == "a" else Order.STAND
                room.posts.append(Post(cell, forward + 180 * (letter == "z"), order))
            case "B":
                draft.put(boss, cell, facing(cell, room.entrance))
            case "i":
                draft.put(ThingClass.INNOCENT, cell, rng.between(0, 359))
            case "S":
                draft.put(Device.STACK, cell, NORTH if letters.get((cell[0] + 1, cell[1])) == "S" else EAST)
            case "*":
                draft.put(Device.SEARCHLIGHT, cell, route=draft.route(_lap_from(cell, area)))
            case "D" | "H" | "X" | "=":
                _put_scenery(draft, room, cell, letter, rng)
            case _:
                _put_device(draft, room, cell, letter, room.channel if has_switch else "", rng)
    draft.taken.update(post.cell for post in room.posts)
    room.set_piece = area


def _put_scenery(draft: Draft, room: Room, cell: Cell, letter: str, rng: Rng) -> None:
    if letter == "=":
        draft.walls[cell] = Wall.GLASS
    else:
        prop = {"D": room.style.table, "H": room.style.cover}.get(letter) or rng.pick(_EXPLOSIVES)
        put_furniture(draft, prop, cell, NORTH, rng)


def _put_device(draft: Draft, room: Room, cell: Cell, letter: str, channel: str, rng: Rng) -> None:
    if letter in _PLAIN:
        draft.put(_PLAIN[letter][0], cell, _PLAIN[letter][1])
    elif letter in _BELTS:
        draft.put(Device.BELT, cell, _BELTS[letter], channel=channel)
        if letter in _PRESS_PHASES:
            draft.put(Device.PRESS, cell, phase=_PRESS_PHASES[letter])
    elif letter in _LASERS:
        draft.put(Device.LASER, cell, _LASERS[letter], channel=channel, phase=rng.between(0, PHASES - 1))
    elif letter == "!":
        draft.put(Device.SWITCH, cell, channel=channel)
    elif letter == "Z":
        draft.put(Device.BREAKER, cell, channel=room.channel if room.holds(BodyKind.TURRET) else "")


def _lap_from(corner: Cell, area: Area) -> list[Cell]:
    """Round the area, a tile in from its edge, beginning nearest that corner."""
    corners = area.grown(-1).corners
    first = area.corners.index(corner)
    return [*corners[first:], *corners[: first + 1]]

"""The map of the descent, with every branch on it. It is shown on the stairs between two chambers."""

import math
from functools import partial

from triplebill.engine.draw.backdrop import Backdrop
from triplebill.engine.draw.commands import CHUNK, HEIGHT, INK, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, WELL, eased, panel, prompt
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.chambers import Chamber
from triplebill.games.zombie_wizards.content.dungeon import lanes_from, passage_below
from triplebill.games.zombie_wizards.content.rooms import SIDE_ROOMS, Scene
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.view.actors import player_sprite
from triplebill.games.zombie_wizards.view.decor import DECOR, draw_sign
from triplebill.games.zombie_wizards.view.palette import NIGHT, shaded

GO_ON = "{fire} goes on"

_ROOM = 132, 96
_FIRST_ROOM, _COLUMN, _STOREY = (96, 168), 362, 172
_ACROSS, _STOREYS = 3, 3
"""The passages on a page. Each storey ends in stairs, and the last in a chamber."""
_LANE, _SIGN = 54, 24
_TRODDEN, _UNTRODDEN = 0xB08A55, 0x6A5E86
_WALK_TAKES = seconds(1.4)
_REACH = Rect(-_ROOM[0], -_STOREY / 2, _COLUMN + 2 * _ROOM[0], _STOREY)
"""Of a chamber and the passage that leaves it, from the chamber's middle."""
_EARTH = (0x5A4048, 0x483446, 0x372A42, 0x282038)
_LEGEND = Rect(20, 606, WIDTH - 40, 50)


class DescentMap:
    """All but the coming chamber stands still, so it is a backdrop, made ready in the last side room."""

    def __init__(self, context: ViewContext) -> None:
        self._context = context
        self._kept: dict[tuple[int, tuple[int, ...]], Backdrop] = {}

    def prepare(self, frame: Frame, world: World) -> None:
        room = world.room
        if room.side_room and room.scene is not Scene.FIGHT and not room.doors:
            self._backdrop(world).prepare(frame)

    def draw(self, frame: Frame, world: World, time: float) -> None:
        self._backdrop(world).draw(frame)
        frame.text("The Descent" if world.content.chambers else "The Catacombs", WIDTH / 2, 38, 40, GOLD)
        coming, people = _coming(world), self._context.people
        x, y = _places(world)[coming]
        _draw_chamber(frame, world.content.chamber(coming), (x, y), 0, time)
        walked = eased(world.room.ticks / _WALK_TAKES)
        for player in world.players:
            left = x - 90 - 36 * player.seat
            frame.sprite(player_sprite(player, "walk"), left + 50 * walked, y + 16, phase=time * 2)
        for place, controls in enumerate(people, 1):
            prompt(frame, controls.phrase(GO_ON), WIDTH * place / (len(people) + 1), HEIGHT - 32)

    def _backdrop(self, world: World) -> Backdrop:
        if (key := (world.level, world.trail)) not in self._kept:
            self._kept = {key: Backdrop(self._context, NIGHT, partial(_paint, world))}
        return self._kept[key]


def _paint(world: World, frame: Frame, left: int, top: int) -> None:
    def shows(area: Rect) -> bool:
        part = area.within(Rect(left, top, CHUNK, CHUNK))
        return part.width > 0 and part.height > 0

    for layer, colour in enumerate(_EARTH):
        across = range(left - 64, left + CHUNK + 65, 64)
        edge = [(x, 74 + layer * 175 + 8 * math.sin(x * 0.013 + layer * 2)) for x in across]
        frame.polygon([*edge, (across[-1], HEIGHT), (across[0], HEIGHT)], colour)
    frame.sprite("kennel", 70, 82, scale=0.33)
    places, coming = _places(world), _coming(world)
    levels = list(places)
    for place, level in enumerate(levels[:-1]):
        if shows(_REACH.moved(*places[level])):
            with frame.shifted(*places[level]):
                _draw_passage(frame, world, level)
                if place % _ACROSS == _ACROSS - 1 and place + 2 < len(levels):
                    frame.sprite("door-open", _COLUMN, 32, scale=0.7)
                    frame.text(f"Down to {levels[place + 1]}", _COLUMN, 50, 16, MUTED)
    for level, at in places.items():
        if level != coming and shows(_REACH.moved(*at)):
            _draw_chamber(frame, world.content.chamber(level), at, level - coming, 0)
    if shows(_LEGEND):
        _draw_legend(frame)


def _coming(world: World) -> int:
    return world.content.below(world.level) or world.level


def _places(world: World) -> dict[int, Point]:
    """Of each chamber on the page, by its level."""
    levels = _page(world)
    return {
        level: _place(place) if place + 1 < len(levels) or not place else _place(place - 1, along=1)
        for place, level in enumerate(levels)
    }


def _page(world: World) -> list[int]:
    """Ten levels at most, among them this one and the next."""
    passages = _ACROSS * _STOREYS
    if numbers := list(world.content.chambers):
        first = numbers.index(world.level) // passages * passages
        return numbers[first : first + passages + 1]
    first = (world.level - 1) // passages * passages + 1
    return [level for level in range(first, first + passages + 1) if world.content.has(level)]


def _place(place: int, along: int = 0) -> Point:
    storey, column = divmod(place, _ACROSS)
    return _FIRST_ROOM[0] + _COLUMN * (column + along), _FIRST_ROOM[1] + _STOREY * storey


def _draw_passage(frame: Frame, world: World, level: int) -> None:
    """From (0, 0) to the next chamber. The branch just walked is lit."""
    tiers, walked = passage_below(world.seed, level), world.trail if level == world.level else ()
    pitch = (_COLUMN - _ROOM[0] / 2) / (len(tiers) + 1)

    def at(tier: int, lane: int) -> Point:
        return _ROOM[0] / 4 + pitch * (tier + 1), _LANE * (lane - (len(tiers[tier]) - 1) / 2)

    trails: list[tuple[int, ...]] = [()]
    for _ in tiers:
        trails = [(*trail, lane) for trail in trails for lane in lanes_from(tiers, trail)]
    for trail in sorted(trails, key=lambda it: it == walked):
        way = [(0.0, 0.0), *(at(tier, lane) for tier, lane in enumerate(trail)), (_COLUMN, 0)]
        frame.line(way, INK, 13)
        frame.line(way, GOLD if trail == walked else _TRODDEN if level < world.level else _UNTRODDEN, 7)
    for tier, rooms in enumerate(tiers):
        for lane, room in enumerate(rooms):
            taken = walked[tier : tier + 1] == (lane,)
            frame.circle(*at(tier, lane), _SIGN + 2, GOLD if taken else INK)
            frame.circle(*at(tier, lane), _SIGN - 1, WELL)
            draw_sign(frame, room, *at(tier, lane), 0.85, 1 if taken or level > world.level else 0.35)


def _draw_chamber(frame: Frame, chamber: Chamber, place: Point, ahead: int, time: float) -> None:
    """`ahead` is how many levels it is beyond the one that is coming."""
    area, decor, light = Rect.around(*place, *_ROOM), DECOR[chamber.look], 0.7 if ahead else 1
    frame.box(*area, shaded(decor.wall, light), radius=12)
    frame.box(area.x, area.bottom - 30, area.width, 30, shaded(decor.floor, light), radius=10)
    frame.box(*area.grown(3), INK if ahead else GOLD, radius=14, edge=4)
    x, y = place
    frame.text(chamber.name.removeprefix("The "), x, area.y - 16, 16, WHITE if ahead else GOLD)
    if chamber.has_grandmaster:
        frame.sprite("grandmaster-idle", x - 8, y + 12, scale=0.5)
        frame.sprite("donny-held", x + 40, y + 12, phase=time)
    schools = chamber.schools()[:2]
    for number, school in enumerate(schools):
        pose, phase = ("fall", 0.99) if ahead < 0 else ("walk", 0 if ahead else time)
        frame.sprite(
            f"wizard-{school}-{pose}", x + 30 - 44 * number - 18 * (len(schools) < 2), y + 12, phase=phase
        )


def _draw_legend(frame: Frame) -> None:
    panel(frame, *_LEGEND)
    widths = [frame.atlas.width(spec.title, 15) + 44 for spec in SIDE_ROOMS.values()]
    x, gap, y = _LEGEND.x + 14, (_LEGEND.width - 28 - sum(widths)) / (len(widths) - 1), _LEGEND.centre[1]
    for (room, spec), width in zip(SIDE_ROOMS.items(), widths, strict=True):
        draw_sign(frame, room, x + 18, y, 0.75)
        frame.text(spec.title, x + 42, y, 15, align="left")
        x += width + gap

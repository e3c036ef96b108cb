"""In a game for two: who is who, how each is faring, and who needs help."""

import math
from collections.abc import Sequence

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.seats import SEAT_COLOURS, seat_ring, seat_tag, tags_apart
from triplebill.engine.draw.widgets import GREEN, bar
from triplebill.engine.space.geometry import Point, mix
from triplebill.games.post_office.content.bodies import MAX_HEALTH
from triplebill.games.post_office.rules.rescue import HELPED_UP_IN, HELPS_WITHIN, LIES_FOR
from triplebill.games.post_office.rules.state import Player, World
from triplebill.games.post_office.rules.together import FORWARDED_AFTER

Placed = tuple[Player, Point]
_RING, _TAG_ABOVE = 31, 47
_FALLEN = "fallen-courier", "fallen-cyclist"
_KNOTS = 28
_TAUT_FROM = 0.15
"""The share of the wait to be forwarded, from which the string between the two is shown."""


def draw_under_partners(frame: Frame, world: World, placed: Sequence[Placed], time: float) -> None:
    for player, (x, y) in placed:
        if player.health:
            seat_ring(frame, player.seat, x, y, _RING)
        elif world.standing:
            frame.circle(x, y, HELPS_WITHIN, GREEN, alpha=0.2 + 0.08 * math.sin(time * 6))
            frame.circle(x, y, HELPS_WITHIN, WHITE, edge=3)
            frame.sprite(_FALLEN[player.seat], x, y, phase=time * 1.5)
    if (strain := world.floor.strain / FORWARDED_AFTER) > _TAUT_FROM and len(placed) > 1:
        _draw_string(frame, placed[0][1], placed[1][1], strain)


def draw_over_partners(frame: Frame, world: World, placed: Sequence[Placed]) -> None:
    tags = tags_apart([(x, y - _TAG_ABOVE) for _, (x, y) in placed])
    for (player, (x, y)), tag in zip(placed, tags, strict=True):
        if player.health:
            seat_tag(frame, player.seat, *tag, player.health / MAX_HEALTH)
        elif world.standing:
            seat_tag(frame, player.seat, *tag, player.down / LIES_FOR, WHITE)
            _draw_plea(frame, player, x, y + HELPS_WITHIN)


def _draw_plea(frame: Frame, player: Player, x: float, y: float) -> None:
    if player.helped:
        bar(frame, x - 40, y - 6, 80, 12, player.helped / HELPED_UP_IN, GREEN)
    else:
        frame.text("Help me up!", x, y, 20, SEAT_COLOURS[player.seat])


def _draw_string(frame: Frame, start: Point, end: Point, strain: float) -> None:
    for knot in range(1, _KNOTS):
        x, y = mix(start[0], end[0], knot / _KNOTS), mix(start[1], end[1], knot / _KNOTS)
        frame.sprite("aim-dot", x, y, fill=SEAT_COLOURS[knot % 2], scale=0.8 + strain)

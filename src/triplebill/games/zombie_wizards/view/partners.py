"""What only a game for two shows: who is who, who needs helping up, and who is waiting at a door."""

from collections.abc import Sequence

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.seats import SEAT_COLOURS, seat_marker
from triplebill.engine.draw.widgets import GREEN, MUTED, bar
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.player import HELPED_UP_IN, HELPS_WITHIN, LEAST_TO_SHARE
from triplebill.games.zombie_wizards.rules.descent import patience
from triplebill.games.zombie_wizards.rules.state import Player, World

_MARKER_SIZE, _MARKER_ASIDE, _MARKER_ABOVE = 30, 36, 44
_PROGRESS = Rect(-40, -46, 80, 10)
_CALL_ABOVE, _WAITING_ABOVE = 72, 78


def draw_partners(frame: Frame, world: World, places: Sequence[Point]) -> None:
    """It goes over everything. The markers hang to either side, so both show when the two are on one spot."""
    for player, (x, y) in zip(world.players, places, strict=True):
        if player.is_down and world.outcome == "playing":
            _draw_fallen(frame, player, world.players[1 - player.seat], x, y)
        elif player.waited:
            left = 1 - player.waited / patience(world, player)
            bar(frame, *_PROGRESS.moved(x, y - 14), left, SEAT_COLOURS[player.seat])
            frame.text("Waiting...", x, y - _WAITING_ABOVE, 18, SEAT_COLOURS[player.seat])
        above = 0 if player.is_down or player.waited else _MARKER_ABOVE
        seat_marker(frame, player.seat, x + _MARKER_ASIDE * (2 * player.seat - 1), y - above, _MARKER_SIZE)


def _draw_fallen(frame: Frame, player: Player, partner: Player, x: float, y: float) -> None:
    if partner.health < LEAST_TO_SHARE:
        frame.text("Too weak to help", x, y - _CALL_ABOVE, 18, MUTED)
        return
    frame.circle(x, y, HELPS_WITHIN, GREEN, edge=3, alpha=0.8)
    if player.helped:
        bar(frame, *_PROGRESS.moved(x, y - _CALL_ABOVE / 2), player.helped / HELPED_UP_IN, GREEN)
    else:
        frame.text("Help!", x, y - HELPS_WITHIN - 14, 24, SEAT_COLOURS[player.seat])

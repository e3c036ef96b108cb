"""Losing one's footing: what is slippery, and being stuck."""

from collections.abc import Mapping

from triplebill.engine.sim.clock import seconds
from triplebill.games.post_office.content.modes import HELPLESS, EnemyMode, Stuck
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.rules.events import GotStuck
from triplebill.games.post_office.rules.state import Body, Boss, Enemy, Player, World

_STUCK_FOR: Mapping[Stuck, int] = {
    Stuck.FALLEN: seconds(1.5),
    Stuck.TANGLED: seconds(1.6),
    Stuck.PINNED: seconds(0.5),
}
_PLAYERS_SHARE = 0.45
"""Of that time."""
_GRACE = seconds(1.1)
"""After getting up, which is long enough to walk clear."""


def feels_the_floor(body: Body) -> bool:
    """Whether belts, puddles and tape have any hold on them."""
    if isinstance(body, Player):
        return Perk.WELLIES not in body.perks
    return body.spec.speed > 0 and not body.spec.flies


def on_a_puddle(world: World, body: Body) -> bool:
    spills, puddles = world.floor.spills, world.survey.puddles
    return bool(spills or puddles) and (body.cell in spills or body.cell in puddles) and feels_the_floor(body)


def get_stuck(world: World, body: Body, how: Stuck) -> None:
    """It breaks off an enemy's attack, unless he is only pinned. No boss or turret is ever stuck."""
    if isinstance(body, Boss) or not (body.spec.speed and body.health) or body.stuck in HELPLESS:
        return
    share = _PLAYERS_SHARE if isinstance(body, Player) else 1
    body.stuck, body.stuck_for = how, round(_STUCK_FOR[how] * share)
    if how in HELPLESS:
        body.grace = body.stuck_for + _GRACE
        if isinstance(body, Enemy):
            body.become(EnemyMode.REELING)
    world.emit(GotStuck(body.x, body.y, body.id, how))


def regain_footing(body: Body) -> None:
    if body.grace:
        body.grace -= 1
    if body.stuck:
        body.stuck_for -= 1
        if body.stuck_for <= 0:
            body.stuck = None

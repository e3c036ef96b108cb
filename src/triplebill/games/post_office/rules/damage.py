"""What a blow does to whoever takes it."""

from typing import NamedTuple

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage
from triplebill.games.post_office.content.bodies import DAMAGE_TO_PLAYERS
from triplebill.games.post_office.content.modes import EnemyMode, InnocentMode
from triplebill.games.post_office.rules.events import Beaten, Blocked, Cause, InnocentHarmed
from triplebill.games.post_office.rules.movement import knock_back
from triplebill.games.post_office.rules.state import (
    Attacker,
    Body,
    Boss,
    Enemy,
    Innocent,
    Player,
    World,
    place_of,
)

_POINTS_FOR_HARM = -100
"""Each time that a player hurts an innocent."""
_REELS_FROM = 6
"""The knockback that stuns an enemy."""
_REELS_FOR = seconds(0.35)
_BOSS_KNOCKBACK = 0.25
"""The share of a blow's that moves a boss."""
_PULLS_REMEMBERED = 16
"""More than can hit while the pellets of one are still in the air."""


class Blow(NamedTuple):
    attacker: Attacker
    cause: Cause
    damage: int
    angle: float
    """The way that it is travelling."""
    knockback: float


def hurt(world: World, target: Body, blow: Blow) -> bool:
    """False if the blow did no harm."""
    if target.health <= 0 or (isinstance(target, Player) and target.safe):
        return False
    if isinstance(target, Boss) and target.shielded:
        world.emit(Blocked(target.x, target.y, target.id, blow.angle))
        return False
    amount, absorbed, seat = blow.damage, 0, blow.attacker.seat
    if isinstance(target, Player):
        amount = max(1, round(amount * DAMAGE_TO_PLAYERS[world.difficulty]))
        absorbed = min(target.armour, amount)
        target.armour -= absorbed
        seat = target.seat if seat is None else seat
    target.health = max(0, target.health - (amount - absorbed))
    world.emit(
        Damage(
            target.x,
            target.y,
            who=target.id,
            source=blow.attacker.kind,
            target=target.kind,
            amount=amount,
            cause=blow.cause,
            absorbed=absorbed,
            angle=blow.angle,
            seat=seat,
        )
    )
    _react(world, target, blow)
    if target.health == 0 and not isinstance(target, Player):
        _score_beaten(world, target, blow)
    return True


def count_hit(world: World, pull: int) -> None:
    """Credits a pull of a player's trigger with a hit, once."""
    tally = world.floor.tally
    if pull and pull not in tally.last_hits:
        tally.hits += 1
        tally.last_hits = [pull, *tally.last_hits][:_PULLS_REMEMBERED]


def _react(world: World, target: Body, blow: Blow) -> None:
    seat = blow.attacker.seat
    knock_back(target, blow.angle, blow.knockback * (_BOSS_KNOCKBACK if isinstance(target, Boss) else 1))
    match target:
        case Boss():
            target.allowance -= blow.damage
        case Enemy():
            if seat is not None:
                target.lead = place_of(world.players[seat])
            if blow.knockback >= _REELS_FROM:
                target.mode, target.timer = EnemyMode.REELING, _REELS_FOR
        case Innocent():
            target.mode, target.timer = InnocentMode.COWERING, 0  # With no time to cower, they run at once.
            if seat is not None:
                _penalise_harm(world, target)


def _penalise_harm(world: World, innocent: Innocent) -> None:
    if not innocent.harmed:
        innocent.harmed = True
        world.floor.tally.harmed += 1
    world.score += _POINTS_FOR_HARM
    world.emit(InnocentHarmed(innocent.x, innocent.y, _POINTS_FOR_HARM))


def _score_beaten(world: World, target: Body, blow: Blow) -> None:
    """What the army does to its own staff is not held against the players."""
    points = target.spec.points if target.spec.hostile or blow.attacker.seat is not None else 0
    world.score += points
    world.emit(Beaten(target.x, target.y, target.id, blow.attacker.kind, target.kind, blow.angle, points))

"""Points, and the multiplier that quick and varied defeats build."""

from triplebill.engine.sim.clock import seconds
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.rules.blows import Blow
from triplebill.games.post_office.rules.events import Beaten, InnocentHarmed, MultiplierChanged
from triplebill.games.post_office.rules.state import (
    CHARGE_A_STEP,
    TOP_MULTIPLIER,
    Body,
    Enemy,
    Innocent,
    Player,
    World,
)

CHARGE_HOLDS_FOR = seconds(4)
"""After each defeat."""
_POINTS_FOR_HARM = -100
"""Each time that a player hurts an innocent."""
_SAME_AGAIN, _SOMETHING_NEW, _BY_THE_SCENERY = 20, 55, 80
"""The charge for a defeat."""
_FULL_WORTH = 100
"""Whoever is worth fewer points than this gives that much less charge."""
_MOST_CHARGE = TOP_MULTIPLIER * CHARGE_A_STEP - 1
_DRAINS_EVERY = 2


def score_defeat(world: World, target: Body, blow: Blow) -> None:
    """What the army does to its own staff is not held against the players."""
    points = target.spec.points if target.spec.hostile or blow.by_player else 0
    if isinstance(target, Enemy) and world.plan.enemies[target.placed].wave in world.floor.called:
        points = 0  # Reinforcements pay nothing, so that letting the alarm ring is never worth it.
    if points > 0 and (player := _credited(world, target, blow)):
        worth, points = points, points * player.multiplier
        _charge_up(world, player, blow, min(worth, _FULL_WORTH))
    points = _award(world, points)
    world.emit(Beaten(target.x, target.y, target.id, blow.attacker.kind, target.kind, blow.angle, points))


def penalise_harm(world: World, player: Player, innocent: Innocent) -> None:
    if not innocent.harmed:
        innocent.harmed = True
        world.floor.tally.harmed += 1
    world.emit(InnocentHarmed(innocent.x, innocent.y, _award(world, _POINTS_FOR_HARM)))
    end_multiplier(world, player)


def drain_multiplier(world: World, player: Player) -> None:
    if player.charge_holds:
        player.charge_holds -= 1
    elif player.charge and world.floor.tally.ticks % _DRAINS_EVERY == 0:
        _set_charge(world, player, player.charge - 1)


def end_multiplier(world: World, player: Player) -> None:
    player.charge_holds, player.last_defeat_by = 0, ""
    _set_charge(world, player, 0)


def _award(world: World, points: int) -> int:
    """Returns what it came to, for a fine takes no more than there is."""
    points = max(points, min(0, -world.score))
    world.score += points
    return points


def _credited(world: World, target: Body, blow: Blow) -> Player | None:
    """A press or a beam that nobody set off counts for the nearest player, who lured them there."""
    attacker = blow.attacker
    if attacker.seat is not None:
        return world.players[attacker.seat]
    return None if attacker.kind else world.nearest_player(target)


def _charge_up(world: World, player: Player, blow: Blow, worth: int) -> None:
    by_scenery = isinstance(blow.cause, Device | Prop)
    means = str(blow.cause if by_scenery else blow.attacker.weapon)
    fresh = _BY_THE_SCENERY if by_scenery else _SOMETHING_NEW
    gain = (_SAME_AGAIN if means == player.last_defeat_by else fresh) * worth // _FULL_WORTH
    player.last_defeat_by, player.charge_holds = means, CHARGE_HOLDS_FOR
    _set_charge(world, player, min(_MOST_CHARGE, player.charge + gain))


def _set_charge(world: World, player: Player, charge: int) -> None:
    before, player.charge = player.multiplier, charge
    if player.multiplier != before:
        world.emit(MultiplierChanged(player.seat, player.multiplier, before))

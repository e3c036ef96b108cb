"""What a blow does to whoever takes it."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage
from triplebill.engine.space.geometry import turn_between
from triplebill.games.post_office.content.bodies import RIOT_SHIELD_ARC
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.difficulty import DIFFICULTIES
from triplebill.games.post_office.content.modes import EnemyMode, InnocentMode, Stuck
from triplebill.games.post_office.content.projectiles import Lob
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.bosses.shield import damage_past_shield
from triplebill.games.post_office.rules.events import Blocked, ShieldKnocked
from triplebill.games.post_office.rules.footing import get_stuck, on_a_puddle
from triplebill.games.post_office.rules.movement import knock_back
from triplebill.games.post_office.rules.scoring import penalise_harm, score_defeat
from triplebill.games.post_office.rules.state import Body, Boss, Enemy, Innocent, Player, World, place_of

_SCENERY = "scenery"
"""The `source` of what nobody set off."""
_STUNS_FROM = 6
"""The knockback that makes an enemy reel, and that tips a player over on a puddle."""
_FLINGS_FROM = 5
"""Pixels a tick."""
_REELS_FOR = seconds(0.35)
_SHIELD_ASIDE_FOR = seconds(2.2)
THROUGH_ARMOUR = {Force.SHOT: 0.12, Force.HAMMER: 0.3}
"""The share of a blow that harms a turret. Any other kind goes right through."""
_DEVICES_TO_PLAYERS = 0.5
"""A device deals a player this share of what it deals anyone else, before the difficulty's share."""
_PULLS_REMEMBERED = 16
"""More than can hit while the pellets of one are still in the air."""


def hurt(world: World, target: Body, blow: Blow) -> bool:
    """False if the blow did no harm."""
    if target.health <= 0 or not (amount := _damage_taken(world, target, blow)):
        return False
    absorbed, seat = 0, blow.attacker.seat
    if isinstance(target, Player):
        absorbed = min(target.armour, amount)
        target.armour -= absorbed
        target.popped |= absorbed > 0 and not target.armour
        seat = target.seat if seat is None else seat
    target.health = max(0, target.health - (amount - absorbed))
    world.emit(
        Damage(
            target.x,
            target.y,
            who=target.id,
            source=blow.attacker.kind or _SCENERY,
            target=target.kind,
            amount=amount,
            cause=blow.reported_cause,
            absorbed=absorbed,
            angle=blow.angle,
            seat=seat,
        )
    )
    if not isinstance(target, Boss):
        _react(world, target, blow)
    if target.health == 0 and not isinstance(target, Player):
        score_defeat(world, target, blow)
    return True


def count_hit(world: World, pull: int) -> None:
    """Credits a pull of a player's trigger with a hit, once."""
    tally = world.floor.tally
    if pull and pull not in tally.last_hits:
        tally.hits += 1
        tally.last_hits = [pull, *tally.last_hits][:_PULLS_REMEMBERED]


def _damage_taken(world: World, target: Body, blow: Blow) -> int:
    match target:
        case Player() if target.safe:
            return 0
        case Player():
            by_device = isinstance(blow.cause, Device) and blow.force is not Force.SHOT
            share = DIFFICULTIES[world.difficulty].damage * (_DEVICES_TO_PLAYERS if by_device else 1)
            return max(
                1, round(blow.damage * share * (world.pressure.damage if blow.attacker.hostile else 1))
            )
        case Boss():
            return damage_past_shield(world, target, blow)
        case Innocent() if blow.cause is Lob.MAIL_BOMB:  # No player chose where it would lie.
            return 0
        case Enemy() if target.armoured:
            return max(1, round(blow.damage * THROUGH_ARMOUR.get(blow.force, 1)))
        case Enemy() if target.shield_is_up and _meets_shield(world, target, blow):
            return 0
    return blow.damage


def _meets_shield(world: World, guard: Enemy, blow: Blow) -> bool:
    """A riot shield stops shots from the front. The hammer knocks it aside, and lands all the same."""
    if blow.force is Force.HAMMER:
        guard.off_guard = _SHIELD_ASIDE_FOR
        world.emit(ShieldKnocked(guard.x, guard.y, guard.id))
    if blow.force is not Force.SHOT or abs(turn_between(guard.angle, blow.angle + 180)) > RIOT_SHIELD_ARC:
        return False
    world.emit(Blocked(guard.x, guard.y, guard.id, blow.angle))
    _look_for_attacker(world, guard, blow)
    return True


def _react(world: World, target: Body, blow: Blow) -> None:
    knock_back(target, blow.angle, blow.knockback)
    match target:
        case Enemy():
            target.struck_by = blow.attacker
            target.flung = blow.by_player and math.hypot(target.push_x, target.push_y) >= _FLINGS_FROM
            _look_for_attacker(world, target, blow)
            if blow.knockback >= _STUNS_FROM and target.spec.speed:
                target.become(EnemyMode.REELING, _REELS_FOR)
        case Innocent():
            if target.mode is not InnocentMode.FOLLOWING:
                target.mode, target.timer = (
                    InnocentMode.COWERING,
                    0,
                )  # With no time to cower, they run at once.
            if blow.attacker.seat is not None:
                penalise_harm(world, world.players[blow.attacker.seat], target)
    tips_over = blow.knockback >= (_STUNS_FROM if isinstance(target, Player) else 1)
    if tips_over and not target.grace and on_a_puddle(world, target):
        get_stuck(world, target, Stuck.FALLEN)


def _look_for_attacker(world: World, enemy: Enemy, blow: Blow) -> None:
    if blow.attacker.seat is not None:
        enemy.lead = place_of(world.players[blow.attacker.seat])

"""What the signature attacks do. Each has a function that is called on every tick of it.

In a second phase, each is either changed here or made twice running.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from triplebill.engine.space.geometry import ahead, sweep
from triplebill.engine.space.grid import SHOTS, tiles
from triplebill.games.post_office.content.projectiles import LOBS, Lob, Projectile
from triplebill.games.post_office.content.signatures import (
    LANE_LENGTH,
    SIGNATURES,
    WEDGE_ANGLE,
    WEDGE_LENGTH,
    Signature,
)
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.bosses.shield import break_shield
from triplebill.games.post_office.rules.damage import hurt
from triplebill.games.post_office.rules.events import SignatureUsed
from triplebill.games.post_office.rules.lobs import throw
from triplebill.games.post_office.rules.movement import step_along
from triplebill.games.post_office.rules.shots import launch
from triplebill.games.post_office.rules.state import Boss, Place, Player, World, place_of

_SHOTS_IN_A_RING = 14
_TOUCHING = 2
"""Pixels between bodies."""


class Moment(NamedTuple):
    """How far an attack has got."""

    ticks: int
    beat: int | None
    """Counted from 0, on a tick that is one of its beats."""


def perform_signature(world: World, boss: Boss) -> None:
    spec = SIGNATURES[boss.signature]
    ticks = spec.duration - 1 - boss.timer
    beat, since = divmod(ticks, spec.every)
    on_the_beat = since == 0 and beat < spec.beats
    if on_the_beat:
        world.emit(SignatureUsed(boss.x, boss.y, boss.signature))
    ATTACKS[boss.signature](world, boss, Moment(ticks, beat if on_the_beat else None))


def _shoot(world: World, boss: Boss, kind: Projectile, angle: float, reach: float = tiles(11)) -> None:
    launch(world, boss, kind, angle, SIGNATURES[boss.signature].damage, reach)


def _lob_at_target(world: World, boss: Boss, kind: Lob, scatter: float, *, leading: bool = False) -> None:
    player = world.players[boss.target].place_in(LOBS[kind].flight / 2 if leading else 0)
    boss.angle = boss.bearing_to(player)
    target = Place(player.x + world.rng.within(scatter), player.y + world.rng.within(scatter))
    throw(world, boss, boss.as_attacker, kind, target)


def _strike_once(world: World, boss: Boss, player: Player) -> None:
    if player.seat not in boss.struck:
        boss.struck.append(player.seat)
        spec, angle = SIGNATURES[boss.signature], boss.bearing_to(player)
        hurt(
            world,
            player,
            Blow(boss.as_attacker, boss.signature, spec.damage, angle, spec.knockback, Force.OTHER),
        )


def _charge(world: World, boss: Boss, _: Moment) -> None:
    """It breaks its own shield on whatever it runs into."""
    before, stride = place_of(boss), LANE_LENGTH / SIGNATURES[boss.signature].duration
    step_along(world, boss, boss.line, stride)
    for player in world.players:
        if boss.distance_to(player) < boss.spec.radius + player.spec.radius + _TOUCHING:
            _strike_once(world, boss, player)
    if boss.distance_to(before) < stride / 2:
        break_shield(world, boss, Signature.CHARGE)


def _parcels(world: World, boss: Boss, now: Moment) -> None:
    """Every other one falls ahead of a player who is running."""
    if now.beat is not None:
        _lob_at_target(world, boss, Lob.PARCEL, scatter=20, leading=now.beat % 2 == 1)
        if boss.enraged:
            _lob_at_target(world, boss, Lob.PARCEL, scatter=tiles(3))


def _ring_tones(world: World, boss: Boss, now: Moment) -> None:
    """Rings with room between the notes, each turned by half a gap. Later, aimed notes too."""
    every = SIGNATURES[boss.signature].every
    if boss.enraged and now.ticks % every == every // 2:
        for turn in (-9, 0, 9):
            _shoot(world, boss, Projectile.RING_TONE, boss.bearing_to(world.players[boss.target]) + turn)
    if now.beat is not None:
        for note in range(_SHOTS_IN_A_RING):
            angle = boss.line + (note + now.beat / 2) * 360 / _SHOTS_IN_A_RING
            _shoot(world, boss, Projectile.RING_TONE, angle)


def _soup(world: World, boss: Boss, now: Moment) -> None:
    """Every other ladleful falls ahead of a runner. Later, the pan is flung about as well."""
    if now.beat is not None:
        _lob_at_target(world, boss, Lob.SOUP, scatter=20, leading=now.beat % 2 == 1)
        if boss.enraged:
            _lob_at_target(world, boss, Lob.SOUP, scatter=tiles(3.5))


def _index_cards(world: World, boss: Boss, now: Moment) -> None:
    """Solid fans of thirteen, each with a gap of five."""
    if now.beat is not None:
        gap = world.rng.between(-5, 1)
        for card in range(-6, 7):
            if not gap <= card < gap + 5:
                _shoot(world, boss, Projectile.INDEX_CARD, boss.line + card * WEDGE_ANGLE / 6)


def _laser(world: World, boss: Boss, now: Moment) -> None:
    """Sweeps the wedge once, and back in an encore. Step out of it, or get behind something tall."""
    swept = 2 * now.ticks / SIGNATURES[boss.signature].duration - 1
    boss.angle = (boss.line + WEDGE_ANGLE * (-swept if boss.encore else swept)) % 360
    wall = world.floor.grid.cast(boss.x, boss.y, *ahead(0, 0, boss.angle, WEDGE_LENGTH), SHOTS)
    boss.beam = WEDGE_LENGTH * (wall[0] if wall else 1)
    beam = ahead(0, 0, boss.angle, boss.beam)
    for player in world.players:
        if sweep(boss.x - player.x, boss.y - player.y, *beam, player.spec.hit_radius) is not None:
            _strike_once(world, boss, player)


def _subpoenas(world: World, boss: Boss, now: Moment) -> None:
    """They follow a player, but turn badly and do not last."""
    if now.beat is not None:
        for side in (-1, 1, -2.2, 2.2) if boss.enraged else (-1, 1):
            _shoot(world, boss, Projectile.SUBPOENA, boss.line + side * (35 + now.ticks / 2), reach=tiles(12))


def _bubbles(world: World, boss: Boss, now: Moment) -> None:
    """A spiral of four arms. Later, two more turn the other way."""
    boss.angle = (boss.line + now.ticks * 2.3) % 360
    if now.beat is not None:
        for arm in range(4):
            _shoot(world, boss, Projectile.BUBBLE, boss.angle + arm * 90)
        for arm in range(2 * boss.enraged):
            _shoot(world, boss, Projectile.BUBBLE, 2 * boss.line - boss.angle + 45 + arm * 180)


def _golf_balls(world: World, boss: Boss, now: Moment) -> None:
    if now.beat is not None:
        boss.angle = (boss.line + world.rng.within(WEDGE_ANGLE)) % 360
        _shoot(world, boss, Projectile.GOLF_BALL, boss.angle, reach=tiles(22))
        if boss.enraged and now.beat % 2:
            _shoot(world, boss, Projectile.GOLF_BALL, 2 * boss.line - boss.angle, reach=tiles(22))


def _takeover(world: World, boss: Boss, now: Moment) -> None:
    """Rings of coins to thread, while gold falls where the target stands. Later, twice as much gold."""
    if now.beat is None:
        return
    if now.beat % 2 or boss.enraged:
        _lob_at_target(world, boss, Lob.GOLD_BAR, scatter=10, leading=now.beat % 2 == 0)
    if now.beat % 2 == 0:
        turn = world.rng.uniform(0, 30)
        for coin in range(_SHOTS_IN_A_RING):
            _shoot(world, boss, Projectile.COIN, turn + coin * 360 / _SHOTS_IN_A_RING)


ATTACKS: Mapping[Signature, Callable[[World, Boss, Moment], None]] = {
    Signature.CHARGE: _charge,
    Signature.PARCELS: _parcels,
    Signature.RING_TONES: _ring_tones,
    Signature.SOUP: _soup,
    Signature.INDEX_CARDS: _index_cards,
    Signature.LASER: _laser,
    Signature.SUBPOENAS: _subpoenas,
    Signature.BUBBLES: _bubbles,
    Signature.GOLF_BALLS: _golf_balls,
    Signature.TAKEOVER: _takeover,
}

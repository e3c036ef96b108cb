"""The signature attacks. Each is called on every tick of its attack, with the ticks gone so far."""

from collections.abc import Callable

from triplebill.engine.space.geometry import ahead, sweep
from triplebill.engine.space.grid import SHOTS, tiles
from triplebill.games.post_office.rules.bosses import BOSSES
from triplebill.games.post_office.rules.events import SignatureUsed
from triplebill.games.post_office.rules.harm import Blow, hurt
from triplebill.games.post_office.rules.shots import launch, lob
from triplebill.games.post_office.rules.walking import step_along
from triplebill.games.post_office.rules.world import Boss, Place, World

CHARGE_LENGTH = tiles(6.5)
WEDGE = 38
"""Degrees to either side of the line that a wedge covers."""
WEDGE_LENGTH = tiles(9)
_DAMAGE = 30


def _beat(world: World, boss: Boss, gone: int, every: int, times: int) -> bool:
    """Whether this tick is one of the attack's beats."""
    due = gone % every == 0 and gone < every * times
    if due:
        world.emit(SignatureUsed(boss.x, boss.y, BOSSES[boss.character].signature))
    return due


def _throw(world: World, boss: Boss, kind: str, angle: float, reach: float = tiles(11)) -> None:
    launch(world, boss, kind, angle, _DAMAGE, reach)


def _lob_near_player(world: World, boss: Boss, kind: str, scatter: float) -> None:
    player = world.player
    boss.angle = boss.bearing_to(player)
    target = Place(player.x + world.chance.within(scatter), player.y + world.chance.within(scatter))
    lob(world, boss, kind, target)


def _strike_once(world: World, boss: Boss, cause: str, damage: int, knock: float) -> None:
    if not boss.struck:
        boss.struck = True
        hurt(world, world.player, Blow(boss.kind, cause, damage, boss.bearing_to(world.player), knock))


def charge(world: World, boss: Boss, gone: int) -> None:
    _beat(world, boss, gone, every=1, times=1)
    step_along(world, boss, boss.line, CHARGE_LENGTH / BOSSES[boss.character].lasts)
    if boss.distance_to(world.player) < boss.radius + world.player.radius + 2:
        _strike_once(world, boss, "charge", 60, knock=12)


def parcels(world: World, boss: Boss, gone: int) -> None:
    if _beat(world, boss, gone, every=20, times=4):
        _lob_near_player(world, boss, "parcel", scatter=20)


def ring_tones(world: World, boss: Boss, gone: int) -> None:
    """Rings with room between the notes, each turned half a gap from the last."""
    if _beat(world, boss, gone, every=40, times=3):
        for note in range(14):
            _throw(world, boss, "ring-tone", boss.line + (note + gone // 40 / 2) * 360 / 14)


def soup(world: World, boss: Boss, gone: int) -> None:
    if _beat(world, boss, gone, every=16, times=6):
        _lob_near_player(world, boss, "soup", scatter=tiles(2) if gone % 32 else 10)


def index_cards(world: World, boss: Boss, gone: int) -> None:
    """Solid fans, each with one gap."""
    if _beat(world, boss, gone, every=50, times=3):
        gap = world.chance.between(-5, 1)
        for card in range(-6, 7):
            if not gap <= card < gap + 5:
                _throw(world, boss, "index-card", boss.line + card * WEDGE / 6)


def laser(world: World, boss: Boss, gone: int) -> None:
    """Sweeps the wedge once. Step out of it, or get behind something tall."""
    _beat(world, boss, gone, every=1, times=1)
    boss.angle = (boss.line + WEDGE * (2 * gone / BOSSES[boss.character].lasts - 1)) % 360
    wall = world.floor.grid.cast(boss.x, boss.y, *ahead(0, 0, boss.angle, WEDGE_LENGTH), SHOTS)
    boss.beam = WEDGE_LENGTH * (wall[0] if wall else 1)
    player = world.player
    beam = ahead(0, 0, boss.angle, boss.beam)
    if sweep(boss.x - player.x, boss.y - player.y, *beam, player.hit_radius) is not None:
        _strike_once(world, boss, "laser", 80, knock=6)


def subpoenas(world: World, boss: Boss, gone: int) -> None:
    """They follow the player, but turn badly and do not last."""
    if _beat(world, boss, gone, every=32, times=3):
        for side in (-1, 1):
            _throw(world, boss, "subpoena", boss.line + side * (35 + gone / 2), reach=tiles(12))


def bubbles(world: World, boss: Boss, gone: int) -> None:
    boss.angle = (boss.line + gone * 2.3) % 360
    if _beat(world, boss, gone, every=10, times=15):
        for arm in range(4):
            _throw(world, boss, "bubble", boss.angle + arm * 90)


def golf_balls(world: World, boss: Boss, gone: int) -> None:
    if _beat(world, boss, gone, every=10, times=13):
        boss.angle = (boss.line + world.chance.within(WEDGE)) % 360
        _throw(world, boss, "golf-ball", boss.angle, reach=tiles(22))


def takeover(world: World, boss: Boss, gone: int) -> None:
    """Rings of coins to thread, while gold falls wherever the player stands."""
    if _beat(world, boss, gone, every=28, times=6):
        if gone % 56:
            _lob_near_player(world, boss, "gold-bar", scatter=10)
        else:
            turn = world.chance.uniform(0, 30)
            for coin in range(14):
                _throw(world, boss, "coin", turn + coin * 360 / 14)


SIGNATURES: dict[str, Callable[[World, Boss, int], None]] = {
    "charge": charge,
    "parcels": parcels,
    "ring-tones": ring_tones,
    "soup": soup,
    "index-cards": index_cards,
    "laser": laser,
    "subpoenas": subpoenas,
    "bubbles": bubbles,
    "golf-balls": golf_balls,
    "takeover": takeover,
}

"""The last fight. He hides behind minions, then behind Donny, and loses a little each time."""

from dataclasses import dataclass

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage
from triplebill.engine.space.geometry import bearing, clamp
from triplebill.games.zombie_wizards.rules.arena import LEFT, MIDDLE, RIGHT, per_second
from triplebill.games.zombie_wizards.rules.chambers import TEMPERS
from triplebill.games.zombie_wizards.rules.events import Fired, PhaseBegan, Slain, WardFell
from triplebill.games.zombie_wizards.rules.harm import heal
from triplebill.games.zombie_wizards.rules.kit import THIRDS
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.spells.book import cast
from triplebill.games.zombie_wizards.rules.wizards import BOLT, released, wind_up
from triplebill.games.zombie_wizards.rules.world import Body, Grandmaster, Missile, World

HEALTH = 100 * THIRDS
DONNY_HEALTH = 10 * THIRDS
SWIG = 15
WARD_FADES = seconds(1)
BITE_LANDS = seconds(1.8)
BITE_ENDS = seconds(4.2)
REUNION = seconds(5)
SKULL = Missile("skull", per_second(390), damage=6, radius=10, basic=True)
_STANDS = 168
_BEARS = 19 * THIRDS
"""How much he loses before he calls for minions again."""
_DRIFT = per_second(34)
_LEASH = (72, 0, -72, 0)
_LEASH_HELD = seconds(2.6)
_DONNY_SPEED = per_second(70)
_DONNY_RALLIES = 3
"""The health that he gets back each time the grandmaster is driven behind his ward."""
_POINTS = 5000
_BURNS_WITHIN = 130
_DRIFTS_WITHIN = 400


@dataclass(frozen=True)
class Phase:
    above: int
    """It lasts while his health is above this."""
    round: tuple[str, ...]
    fan: tuple[float, ...]
    """The angles of the skulls in a volley."""
    rest: float
    """Seconds between spells."""


PHASES = (
    Phase(
        above=67,
        round=(BOLT, "shielding", "kanehaneha", BOLT, "teleport", BOLT, "kanehaneha"),
        fan=(-20, 0, 20),
        rest=1,
    ),
    Phase(
        above=34,
        round=("regeneration", BOLT, "kanehaneha", "shielding", BOLT, "kanehaneha", "teleport"),
        fan=(-16, 0, 16),
        rest=0.8,
    ),
    Phase(
        above=1,
        round=(
            "full-blindness",
            BOLT,
            "kanehaneha",
            "regeneration",
            "shielding",
            "kanehaneha",
            "teleport",
            BOLT,
        ),
        fan=(-36, -18, 0, 18, 36),
        rest=0.6,
    ),
)


def enthroned(world: World) -> Grandmaster:
    x, y = MIDDLE + _LEASH[0], _STANDS + 44
    donny = Body(id=world.new_id(), kind="donny", x=x, y=y, health=DONNY_HEALTH, most=DONNY_HEALTH, radius=17)
    return Grandmaster(
        id=world.new_id(),
        kind="boss",
        x=MIDDLE,
        y=_STANDS,
        health=HEALTH,
        most=HEALTH,
        radius=46,
        school="forbidden",
        flask=True,
        donny=donny,
        ward=WARD_FADES,
        rest=seconds(2),
        leash=_LEASH[0],
    )


def fight(world: World, boss: Grandmaster) -> None:
    _keep_guard(world, boss)
    if "frozen" not in boss.effects:
        was = boss.x
        _work_spells(world, boss)
        if boss.x != was:  # He burns away what is already in the air, so it cannot strike Donny by surprise.
            for shot in world.room.shots:
                if shot.friendly and abs(shot.x - boss.x) < _BURNS_WITHIN:
                    shot.spent = True
            boss.donny.effects["safe"] = seconds(1)
        _move(world, boss)


def be_bitten(world: World, boss: Grandmaster) -> None:
    if world.room.ticks == BITE_LANDS:
        boss.health -= THIRDS
        world.kit.score += _POINTS
        world.emit(Damage(boss.x, boss.y, who=boss.id, source="donny", target="boss", amount=1, cause="bite"))
        world.emit(Slain(boss.x, boss.y, "donny", "boss", "bite", _POINTS))


def _keep_guard(world: World, boss: Grandmaster) -> None:
    if boss.phase < len(PHASES) - 1 and boss.health <= PHASES[boss.phase].above * THIRDS:
        boss.phase, boss.turn = boss.phase + 1, 0
        world.emit(PhaseBegan(boss.phase + 1))
    if not boss.ward and boss.health <= boss.retreats_at:
        boss.ward, boss.wants_minions = WARD_FADES, True
        boss.casting, boss.bound_for, boss.rest = None, None, 0
        heal(world, boss.donny, _DONNY_RALLIES, "hope")
    elif boss.ward and not (world.room.wizards or boss.wants_minions):
        boss.ward -= 1
        if not boss.ward:
            boss.retreats_at = boss.health - _BEARS
            boss.donny.effects["safe"] = seconds(0.8)
            world.emit(WardFell(boss.x, boss.y))
            cast(world, boss, "shielding")
    if boss.flask and boss.ward and boss.phase == len(PHASES) - 1:
        boss.flask = False
        heal(world, boss, SWIG, "potion")


def _work_spells(world: World, boss: Grandmaster) -> None:
    phase = PHASES[boss.phase]
    if spell := released(world, boss):
        boss.rest = seconds(phase.rest * TEMPERS[world.difficulty].lull)
        _release(world, boss, spell)
    elif not boss.casting and not _beaming(world) and "blind" not in boss.effects:
        boss.rest -= 1
        if boss.rest <= 0:
            wind_up(world, boss, _next_spell(world, boss))


def _next_spell(world: World, boss: Grandmaster) -> str:
    if boss.wants_minions:
        return "summon"
    spells = PHASES[boss.phase].round
    spell = spells[boss.turn % len(spells)]
    boss.turn += 1
    if spell == "teleport":
        boss.bound_for = world.chance.uniform(LEFT + 160, RIGHT - 160), _STANDS
    wasted = (spell == "regeneration" and boss.regenerated) or (spell == "shielding" and boss.ward)
    return BOLT if wasted else spell


def _release(world: World, boss: Grandmaster, spell: str) -> None:
    if spell != BOLT:
        cast(world, boss, spell)
        return
    lure = world.lure()
    for turn in PHASES[boss.phase].fan:
        launch(world, boss, SKULL, bearing(lure.x - boss.x, lure.y - boss.y) + turn)
    world.emit(Fired(boss.x, boss.y, boss.id, "boss", "staff", "forbidden"))


def _beaming(world: World) -> bool:
    return any(zone.kind == "kanehaneha" for zone in world.room.zones)


def _move(world: World, boss: Grandmaster) -> None:
    """Donny is narrower than he is, so wherever Donny is held some of him shows."""
    if not _beaming(world):
        if (boss.x - MIDDLE) * boss.heading > _DRIFTS_WITHIN:
            boss.heading = -boss.heading
        boss.x += boss.heading * _DRIFT
    post = _LEASH[0 if boss.ward else world.room.ticks // _LEASH_HELD % len(_LEASH)]
    boss.leash += clamp(post - boss.leash, -_DONNY_SPEED, _DONNY_SPEED)
    boss.donny.x = boss.x + boss.leash

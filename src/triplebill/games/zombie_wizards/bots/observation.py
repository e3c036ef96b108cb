"""What the screen tells a player. Blindness hides from a bot just what it hides from a person."""

from collections.abc import Sequence

from msgspec import Struct

from triplebill.engine.sim.events import Event
from triplebill.engine.space.geometry import Point, direction
from triplebill.games.zombie_wizards.rules.hero import schools_held
from triplebill.games.zombie_wizards.rules.kit import THIRDS
from triplebill.games.zombie_wizards.rules.sight import hud_shows, visible_foes
from triplebill.games.zombie_wizards.rules.spells.dark import unclaimed
from triplebill.games.zombie_wizards.rules.world import Caster, Grandmaster, Shot, Wizard, World, Zone

_HARMLESS = ("firewall", "regeneration")


class Figure(Struct, gc=False):
    id: int
    school: str
    x: float
    y: float
    health: float
    casting: str
    frozen: bool
    shadowless: bool
    """A decoy's tell."""
    warded: bool


class Danger(Struct, gc=False):
    """A moving rectangle that hurts from `starts` ticks from now until `ends`."""

    id: int
    kind: str
    x: float
    y: float
    across: float
    down: float
    dx: float
    dy: float
    starts: float
    ends: float


class Hud(Struct):
    health: float
    shield: float
    mana: float
    potions: int
    charges: int
    schools: list[str]
    school: str
    learnt: tuple[str, ...]
    weapons: tuple[str, ...]
    weapon: str
    recovering: tuple[str, ...]


class Observation(Struct):
    scene: str
    level: int
    x: float
    y: float
    effects: tuple[str, ...]
    hud: Hud | None
    foes: list[Figure]
    donny: Point | None
    dangers: list[Danger]
    mirrors: list[Point]
    loot: list[tuple[str, float, float]]
    orb: Point | None
    doors: tuple[str, ...]
    corpses: bool


def observe(world: World, _: Sequence[Event], seat: int = 0) -> Observation:
    room, player = world.room, world.player
    foes = visible_foes(world)
    dangers = [
        danger for shot in room.shots if not (shot.friendly or shot.returned) for danger in _flying(shot)
    ]
    dangers += [_standing(zone) for zone in room.zones if not zone.friendly and zone.kind not in _HARMLESS]
    return Observation(
        scene=room.scene,
        level=world.level,
        x=player.x,
        y=player.y,
        effects=tuple(player.effects),
        hud=_hud(world) if hud_shows(world) else None,
        foes=[_figure(foe) for foe in foes],
        donny=(room.boss.donny.x, room.boss.donny.y) if room.boss and room.boss in foes else None,
        dangers=dangers,
        mirrors=[(block.x, block.y) for block in room.blocks if block.kind == "mirror"],
        loot=[(loot.kind, loot.x, loot.y) for loot in room.loot],
        orb=(room.orb.x, room.orb.y) if room.orb else None,
        doors=room.doors,
        corpses=unclaimed(world) is not None,
    )


def _figure(foe: Caster) -> Figure:
    return Figure(
        foe.id,
        foe.school,
        foe.x,
        foe.y,
        health=foe.health / THIRDS,
        casting=foe.casting.spell if foe.casting else "",
        frozen="frozen" in foe.effects,
        shadowless=isinstance(foe, Wizard) and foe.false,
        warded=isinstance(foe, Grandmaster) and foe.ward > 0,
    )


def _hud(world: World) -> Hud:
    kit, player = world.kit, world.player
    return Hud(
        player.health / THIRDS,
        player.shield / THIRDS,
        player.mana,
        kit.potions,
        kit.charges,
        schools_held(kit),
        kit.school,
        kit.learnt,
        kit.weapons,
        kit.weapon,
        tuple(player.recovering),
    )


def _flying(shot: Shot) -> list[Danger]:
    """A shot, and the ring on the floor that shows where it will burst."""
    missile, (dx, dy) = shot.missile, direction(shot.angle)
    size, lands = missile.radius, shot.reach / shot.speed
    dangers = [
        Danger(shot.id, missile.name, shot.x, shot.y, size, size, dx * shot.speed, dy * shot.speed, 0, lands)
    ]
    if missile.burst:
        x, y, size = shot.x + dx * shot.reach, shot.y + dy * shot.reach, missile.burst - 12
        dangers.append(Danger(shot.id, missile.name, x, y, size, size, 0, 0, lands - 4, lands + 2))
    return dangers


def _standing(zone: Zone) -> Danger:
    y, ends = zone.y - zone.dy * zone.warning, zone.warning + zone.life
    return Danger(zone.id, zone.kind, zone.x, y, zone.across, zone.down, 0, zone.dy, zone.warning, ends)

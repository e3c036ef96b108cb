"""What the screen tells a player, and no more.

Nothing here is a timer: a player sees that a warning is up, but not the ticks that it has left. Blindness
hides from a bot just what it hides from a person. An `id` only tells one thing from another between looks.
"""

from collections.abc import Sequence

from msgspec import Struct

from triplebill.engine.sim.events import Event
from triplebill.engine.space.geometry import Point, ahead, direction
from triplebill.games.zombie_wizards.content.blocks import BLOCKS, BlockKind
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import MISSILES, Missile
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import BOLT, Spell
from triplebill.games.zombie_wizards.content.units import points_shown
from triplebill.games.zombie_wizards.content.wares import Ware
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.content.zones import ZONES, ZoneKind
from triplebill.games.zombie_wizards.rules.inventory import cost_of
from triplebill.games.zombie_wizards.rules.sight import blindness, sees_hud, visible_corpses, visible_foes
from triplebill.games.zombie_wizards.rules.state import Caster, Grandmaster, Player, Shot, Wizard, World, Zone

_HEALTH_BAR_STEPS = 12
_UNSEEN_EFFECTS = frozenset({Effect.THAWED, Effect.FROSTBITE, Effect.REACTED, Effect.BRITTLE})
_NO_MARKS: frozenset[Effect] = frozenset()


class SeenFoe(Struct, gc=False):
    id: int
    school: School | None
    """None for the grandmaster."""
    x: float
    y: float
    health: float
    """How full his bar is, roughly, from 0 to 1."""
    casting: Spell | None
    """The icon beside him."""
    is_aiming: bool
    """He is winding up a bolt."""
    is_frozen: bool
    is_shadowless: bool
    """A decoy's tell."""
    is_warded: bool
    marks: frozenset[Effect]
    """The badges beside his bar."""
    is_lieutenant: bool
    dives_at: Point | None
    """The end of the red lane that he is about to swoop down, or is swooping down."""
    is_swooping: bool


class SeenShot(Struct, gc=False):
    id: int
    missile: Missile
    x: float
    y: float
    dx: float
    dy: float
    lands_at: Point | None
    """The ring that a lobbed one casts on the floor."""


class SeenZone(Struct, gc=False):
    id: int
    kind: ZoneKind
    x: float
    y: float
    half_width: float
    half_height: float
    dx: float
    dy: float
    """How fast it is moving now."""
    is_warning: bool
    thirds_filled: int | None
    """0, 1 or 2, for the few warnings that visibly fill."""


class SeenHud(Struct):
    health: int
    shield: int
    mana: int
    potions: int
    charges: int
    schools: tuple[School, ...]
    school: School
    learnt: tuple[School, ...]
    weapons: tuple[Weapon, ...]
    weapon: Weapon
    cooling: tuple[Spell, ...]
    max_mana: int
    coins: int
    relics: tuple[Relic, ...]
    mastered: tuple[School, ...]
    next_is_free: bool
    """The spell buttons show no price."""


class SeenOffer(Struct):
    """A pedestal, with the card that shows in front of it."""

    ware: Ware
    x: float
    y: float
    coins: int
    blood: int


class SeenPartner(Struct):
    x: float
    y: float
    is_down: bool


class Observation(Struct):
    scene: Scene
    seat: int
    partner: SeenPartner | None
    is_dark: bool
    """Someone is blind, so part of the room is hidden."""
    x: float
    y: float
    effects: frozenset[Effect]
    hud: SeenHud | None
    foes: list[SeenFoe]
    donny: Point | None
    shots: list[SeenShot]
    zones: list[SeenZone]
    """Of these and the shots, only those that are marked in red."""
    mirrors: list[Point]
    loot: list[tuple[Pickup, float, float]]
    orb: Point | None
    doors: tuple[SideRoom, ...]
    beyond: tuple[tuple[SideRoom, ...], ...]
    """What the sign at each door says that it leads on to."""
    level: int
    side_room: SideRoom | None
    offers: list[SeenOffer]
    bat: tuple[float, int] | None
    """Where it is across the room, and which way it is flying."""
    walls: list[Point]
    """The wizards' own."""
    has_corpse: bool
    """Whether one that could be raised is in sight."""


def observe(world: World, _: Sequence[Event], seat: int) -> Observation:
    room, player = world.room, world.players[seat]
    partner, is_dark = world.partner_of(player), blindness(world) is not None
    foes = visible_foes(world)
    return Observation(
        scene=room.scene,
        seat=seat,
        partner=SeenPartner(partner.x, partner.y, partner.is_down) if partner else None,
        is_dark=is_dark,
        x=player.x,
        y=player.y,
        effects=frozenset(player.effects) - _UNSEEN_EFFECTS,
        hud=_hud(player) if sees_hud(player) else None,
        foes=[_foe(foe) for foe in foes],
        donny=(room.boss.donny.x, room.boss.donny.y) if room.boss and room.boss in foes else None,
        shots=[_shot(shot) for shot in room.shots if not (shot.friendly or shot.returned)],
        zones=[_zone(zone) for zone in room.zones if not zone.friendly and ZONES[zone.kind].is_hazard],
        mirrors=[(block.x, block.y) for block in room.blocks if BLOCKS[block.kind].reflects],
        loot=[(loot.pickup, loot.x, loot.y) for loot in room.loot],
        orb=(room.orb.x, room.orb.y) if room.orb else None,
        doors=room.doors,
        beyond=world.ways_beyond() if room.doors else (),
        level=world.level,
        side_room=room.side_room,
        offers=[SeenOffer(it.ware, it.x, it.y, it.coins, it.blood) for it in room.offers if seat in it.seats],
        bat=(room.bat.x, room.bat.heading) if room.bat and not is_dark else None,
        walls=[(it.x, it.y) for it in room.blocks if it.kind is BlockKind.WIZARD_WALL and not is_dark],
        has_corpse=any(not it.spent and it.claimed_by is None for it in visible_corpses(world)),
    )


def _foe(foe: Caster) -> SeenFoe:
    casting, wizard = foe.casting, foe if isinstance(foe, Wizard) else None
    dive = wizard.dive if wizard and wizard.dive and not wizard.dive.is_returning else None
    return SeenFoe(
        foe.id,
        wizard.school if wizard else None,
        foe.x,
        foe.y,
        -(-_HEALTH_BAR_STEPS * foe.health // foe.max_health) / _HEALTH_BAR_STEPS,
        casting.spell if casting else None,
        casting is not None and casting.spell is BOLT,
        Effect.FROZEN in foe.effects if foe.effects else False,
        wizard is not None and wizard.is_decoy,
        isinstance(foe, Grandmaster) and foe.ward > 0,
        frozenset(foe.effects) - _UNSEEN_EFFECTS if foe.effects else _NO_MARKS,
        wizard is not None and wizard.duel is not None,
        (dive.x, dive.y) if dive else None,
        dive is not None and not dive.warning,
    )


def _hud(player: Player) -> SeenHud:
    inventory = player.inventory
    return SeenHud(
        health=points_shown(player.health),
        shield=points_shown(player.shield),
        mana=int(player.mana),
        potions=inventory.potions,
        charges=inventory.charges,
        schools=inventory.schools(),
        school=inventory.school,
        learnt=inventory.learnt,
        weapons=inventory.weapons,
        weapon=inventory.weapon,
        cooling=tuple(player.cooldowns),
        max_mana=inventory.max_mana,
        coins=inventory.coins,
        relics=inventory.relics,
        mastered=inventory.mastered,
        next_is_free=bool(inventory.relics) and not cost_of(player, Spell.LASER),
    )


def _shot(shot: Shot) -> SeenShot:
    dx, dy = direction(shot.angle)
    lands_at = ahead(shot.x, shot.y, shot.angle, shot.reach) if MISSILES[shot.missile].lobbed else None
    return SeenShot(shot.id, shot.missile, shot.x, shot.y, dx * shot.speed, dy * shot.speed, lands_at)


def _zone(zone: Zone) -> SeenZone:
    spec = ZONES[zone.kind]
    fills = zone.warning and spec.fills_over
    return SeenZone(
        zone.id,
        zone.kind,
        zone.x,
        zone.y,
        zone.half_width,
        zone.half_height,
        dx=zone.dx,
        dy=0 if zone.warning else spec.speed,
        is_warning=zone.warning > 0,
        thirds_filled=max(0, 2 - (3 * zone.warning - 1) // spec.fills_over) if fills else None,
    )

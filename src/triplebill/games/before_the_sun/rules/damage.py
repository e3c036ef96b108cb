"""Dan being hurt, and his foes being hit."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import PLAYER, Damage
from triplebill.games.before_the_sun.content.foes import FOES, ROUSED, Blow
from triplebill.games.before_the_sun.content.furniture import HazardKind
from triplebill.games.before_the_sun.content.minds import Giveaway
from triplebill.games.before_the_sun.content.modes import DIFFICULTIES
from triplebill.games.before_the_sun.content.plans import Spot
from triplebill.games.before_the_sun.content.weapons import WEAPONS, Weapon
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Entity, Foe, Missile
from triplebill.games.before_the_sun.rules.events import DanHurt, Dazed, Hid
from triplebill.games.before_the_sun.rules.heat import witness
from triplebill.games.before_the_sun.rules.movement import grid_for, move
from triplebill.games.before_the_sun.rules.sight import out_of_reach
from triplebill.games.before_the_sun.rules.state import Banished, World

HAZARD = "hazard"
"""The source of damage from anything on the floor."""
_SEAT = 0
_BANISHED_FOR = seconds(6)
_STUN_IMMUNITY = seconds(2.5)
"""After getting up."""
_KNOCKBACK, _KNOCKBACK_WHEN_IMMUNE = 26, 8


def hurt_dan(world: World, source: str, cause: Blow | HazardKind, by: Entity) -> None:
    """`by` is the foe, the hazard or the plate."""
    dan = world.dan
    if dan.invulnerable or out_of_reach(world) or not dan.health:
        return
    dan.health -= 1
    dan.invulnerable = DIFFICULTIES[world.difficulty].safety
    foe = by if isinstance(by, Foe) else None
    unseen_thrower = Giveaway.NOISE if isinstance(by, Missile) else None
    world.emit(
        DanHurt(
            by.x,
            by.y,
            who=dan.id,
            source=source,
            target=PLAYER,
            amount=1,
            cause=cause,
            seat=_SEAT,
            living=foe is not None and not FOES[foe.kind].is_ghost,
            by=foe.id if foe else None,
            giveaway=foe.giveaway if foe else unseen_thrower,
        )
    )
    if isinstance(dan.controller, doing.Hiding):
        world.emit(Hid(inside=False))
    if isinstance(dan.controller, doing.Hiding | doing.Searching | doing.Peeping):
        dan.controller = doing.PlayerControl()
    if not dan.health:
        dan.sack = []
        world.outcome = "lost"


def hit_foe(world: World, foe: Foe, weapon: Weapon) -> None:
    dan, spec = world.dan, WEAPONS[weapon]
    if amount := spec.damage_to(foe.kind):
        foe.health = max(0, foe.health - amount)
        world.emit(
            Damage(
                foe.x,
                foe.y,
                who=foe.id,
                source=PLAYER,
                target=foe.kind,
                amount=amount,
                cause=weapon,
                seat=_SEAT,
            )
        )
    witness(world, foe)
    knockback = _KNOCKBACK_WHEN_IMMUNE if foe.stun_immunity else _KNOCKBACK
    move(grid_for(world, foe), foe, dan.bearing_to(foe), knockback)
    foe.path = []
    if not foe.health:
        foe.controller = None
        if FOES[foe.kind].is_ghost:
            world.house.ghosts.remove(foe)
            world.house.banished.append(Banished(Spot(*foe.home[1:], foe.kind), _BANISHED_FOR))
        world.emit(Dazed(foe.id, foe.kind, foe.x, foe.y, for_good=True))
    elif not foe.stun_immunity:
        foe.unrest, foe.will_phone, foe.giveaway = ROUSED, FOES[foe.kind].telephones, Giveaway.BLOW
        scale = DIFFICULTIES[world.difficulty].stuns
        stuns = round(spec.stuns * scale)
        foe.stun_immunity = stuns + round(_STUN_IMMUNITY / scale)
        is_ghost = FOES[foe.kind].is_ghost
        revenge = doing.Haunting(dan.x, dan.y) if is_ghost else doing.Hunting(dan.room, dan.x, dan.y)
        foe.controller = doing.Stunned(stuns, revenge)
        world.emit(Dazed(foe.id, foe.kind, foe.x, foe.y, for_good=False))

"""What wizards do besides march: take turns to attack, drink, and teleport."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import sweep
from triplebill.games.zombie_wizards.content.difficulty import DIFFICULTY
from triplebill.games.zombie_wizards.content.effects import EFFECTS, Effect
from triplebill.games.zombie_wizards.content.missiles import MISSILES, Missile
from triplebill.games.zombie_wizards.content.spells import BOLT, SPELLS, Spell, spells_of
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.wizards import SWIG, TELEPORT_EVERY, WIZARDS
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.damage import drink
from triplebill.games.zombie_wizards.rules.events import Dispelled, Fired
from triplebill.games.zombie_wizards.rules.formation import somewhere_near
from triplebill.games.zombie_wizards.rules.lieutenants import update_lieutenant
from triplebill.games.zombie_wizards.rules.shots import throw
from triplebill.games.zombie_wizards.rules.spells.casting import cast, finished_winding, wind_up
from triplebill.games.zombie_wizards.rules.state import Wizard, World
from triplebill.games.zombie_wizards.rules.targeting import target_of
from triplebill.games.zombie_wizards.rules.zones import open_zone

_REST = seconds(1)
_LOOK_AGAIN_AFTER = seconds(0.2)
"""When nobody could attack."""
_LULL_VARIES = 0.7, 1.3
_CANDIDATES = 3
"""Of this many wizards picked at random, the one best placed attacks."""
_SPELL_SHARE = 0.4
_DRINK_CHANCE = 0.05
"""Each tick, once he is hurt enough."""
_CLEARANCE = 10
"""How wide of an ally a dark bolt must pass."""
_LOITERING = seconds(3)


def bind_players(world: World) -> None:
    """Dark wizards open a fight with their voodoo."""
    for wizard in world.room.wizards:
        if WIZARDS[wizard.school].uses_voodoo:
            cast(world, wizard, Spell.VOODOO)


def update_wizards(world: World) -> None:
    room = world.room
    for wizard in room.wizards:
        if wizard.is_decoy and Effect.FADING not in wizard.effects:
            room.wizards = [other for other in room.wizards if other is not wizard]
            world.emit(Dispelled(wizard.x, wizard.y))
        elif not wizard.effects or Effect.FROZEN not in wizard.effects:
            if wizard.duel:
                update_lieutenant(world, wizard, wizard.duel)
            elif not wizard.dive:
                _take_turn(world, wizard)
    room.lull -= 1
    if room.lull <= 0:
        _choose_attacker(world)
    _hex_loiterers(world)


def _take_turn(world: World, wizard: Wizard) -> None:
    if wizard.rest:
        wizard.rest -= 1
    needs_a_drink = wizard.has_flask and wizard.max_health - wizard.health >= SWIG * THIRDS
    if needs_a_drink and world.rng.happens(_DRINK_CHANCE):
        wizard.has_flask = False
        drink(world, wizard, SWIG)
    if WIZARDS[wizard.school].teleports:
        wizard.teleport_in -= 1
        if wizard.teleport_in <= 0:
            cast(world, wizard, Spell.TELEPORT)
            wizard.teleport_in, wizard.bound_for = TELEPORT_EVERY, somewhere_near(world, wizard)
    if wizard.casting and (casting := finished_winding(world, wizard)):
        wizard.rest = _REST
        _release(world, wizard, casting.spell)


def _release(world: World, wizard: Wizard, spell: Spell | None) -> None:
    bolt = WIZARDS[wizard.school].bolt
    if spell:
        cast(world, wizard, spell)
    elif bolt is Missile.LASER:  # It is a spell as well as a bolt, and is not aimed.
        cast(world, wizard, Spell.LASER)
    elif not _holds_fire(world, wizard):
        throw(world, wizard, bolt)
        world.emit(Fired(wizard.x, wizard.y, wizard.id, bolt))


def _holds_fire(world: World, wizard: Wizard) -> bool:
    """He does while an ally is in the way, if his bolt would harm one."""
    if not MISSILES[WIZARDS[wizard.school].bolt].cursed:
        return False
    target = target_of(world, wizard)
    dx, dy = target.x - wizard.x, target.y - wizard.y
    return any(
        sweep(wizard.x - ally.x, wizard.y - ally.y, dx, dy, ally.radius + _CLEARANCE) is not None
        for ally in world.room.wizards
        if ally is not wizard
    )


def _choose_attacker(world: World) -> None:
    room, rng, chamber = world.room, world.rng, world.chamber
    room.lull = _LOOK_AGAIN_AFTER
    ready = [
        it
        for it in room.wizards
        if not (it.casting or it.rest or it.is_decoy or it.dive or it.duel or _cannot_cast(it))
    ]
    if (
        not ready
        or len([it for it in room.wizards if it.casting]) >= chamber.at_once * world.pressure.at_once
    ):
        return
    candidates = [rng.pick(ready) for _ in range(_CANDIDATES)]
    wizard = min(candidates, key=lambda it: abs(it.x - target_of(world, it).x))
    spells = [spell for spell in spells_of(wizard.school) if _worth_casting(world, wizard, spell)]
    if spells and rng.happens(_SPELL_SHARE):
        spell = rng.pick(spells)
        room.rare_until[spell] = room.ticks + SPELLS[spell].rarity
        if spell is Spell.RESURRECT and (corpse := room.raisable_corpse()):
            corpse.claimed_by = wizard.id
        wind_up(world, wizard, spell)
    elif _holds_fire(world, wizard):
        return
    else:
        wind_up(world, wizard, BOLT)
    lull = chamber.lull * DIFFICULTY[world.difficulty].lull * world.pressure.lull
    room.lull = seconds(lull * rng.uniform(*_LULL_VARIES))


def _cannot_cast(wizard: Wizard) -> bool:
    return any(EFFECTS[effect].stops_casting for effect in wizard.effects)


def _worth_casting(world: World, wizard: Wizard, spell: Spell) -> bool:
    room = world.room
    if SPELLS[spell].routine or room.ticks < room.rare_until.get(spell, 0):
        return False
    if spell is Spell.RESURRECT:
        return room.raisable_corpse() is not None
    if spell is Spell.HELL:  # A second pit could cut off the way round the first.
        return not any(zone.kind is ZoneKind.WIZARD_PIT for zone in room.zones)
    return not (wizard.shield and SPELLS[spell].shield)


def _hex_loiterers(world: World) -> None:
    """Dark wizards curse the floor under a player who keeps still, so a mirror is no place to wait it out."""
    for player in world.standing():
        if player.still_for >= _LOITERING:
            player.still_for = 0
            able = (
                it for it in world.room.wizards if WIZARDS[it.school].uses_voodoo and not _cannot_cast(it)
            )
            if wizard := next(able, None):
                open_zone(world, wizard.source, ZoneKind.HEX, (player.x, player.y))

"""Choosing among what a player carries, and spending it. Nothing is spent that would do no good."""

import math
from collections.abc import Sequence
from typing import TypeVar

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.player import POTION_MENDS_FOR, POTION_POINTS
from triplebill.games.zombie_wizards.content.reasons import Refusal
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.rooms import SIDE_ROOMS, Scene
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.weapons import WEAPONS
from triplebill.games.zombie_wizards.rules.damage import drink, sacrifice
from triplebill.games.zombie_wizards.rules.effects import afflict, healing_to_come
from triplebill.games.zombie_wizards.rules.events import Refused, SpentCharge, SwitchedSchool, SwitchedWeapon
from triplebill.games.zombie_wizards.rules.spells.casting import cast
from triplebill.games.zombie_wizards.rules.state import Player, World

Choice = TypeVar("Choice")
_KALEIDOSCOPE = 2 / 3
_CONCH_EVERY = 3
_MANA_A_POINT_OF_BLOOD = 20
_HASTY_FOR = seconds(2)
_SCHOOL_STEPS = {Action.NEXT_SCHOOL: 1, Action.PREVIOUS_SCHOOL: -1}
_WEAPON_STEPS = {Action.NEXT_WEAPON: 1, Action.PREVIOUS_WEAPON: -1}
_SCHOOL_PICKS = {spec.action: school for school, spec in SCHOOLS.items()}
_WEAPON_PICKS = {spec.action: weapon for weapon, spec in WEAPONS.items()}


def switch(world: World, player: Player, action: Action) -> None:
    """Changes school or weapon, if that is what the action asks for."""
    inventory = player.inventory
    if action in _SCHOOL_STEPS or action in _SCHOOL_PICKS:
        school = _chosen(
            inventory.schools(), inventory.school, _SCHOOL_STEPS.get(action, 0), _SCHOOL_PICKS.get(action)
        )
        if school is not inventory.school:
            inventory.school = school
            world.emit(SwitchedSchool(player.seat))
    elif action in _WEAPON_STEPS or action in _WEAPON_PICKS:
        weapon = _chosen(
            inventory.weapons, inventory.weapon, _WEAPON_STEPS.get(action, 0), _WEAPON_PICKS.get(action)
        )
        if weapon is not inventory.weapon:
            inventory.weapon = weapon
            world.emit(SwitchedWeapon(player.seat))


def drink_potion(world: World, player: Player) -> None:
    if refusal := why_no_potion(player):
        world.emit(Refused(player.seat, refusal))
        return
    player.inventory.potions -= 1
    drink(world, player, POTION_POINTS)
    afflict(world, player, {Effect.MENDING: POTION_MENDS_FOR})
    if player.has(Relic.HIP_FLASK):
        player.mana, player.cooldowns = player.inventory.max_mana, {}


def spend_charge(world: World, player: Player) -> None:
    if refusal := why_no_charge(world, player):
        world.emit(Refused(player.seat, refusal))
        return
    player.inventory.charges -= 1
    world.emit(SpentCharge(player.seat))
    cast(world, player, Spell.SHIELDING)


def spend_mana(world: World, player: Player, spell: Spell) -> None:
    if refusal := _why_no_spell(world, player, spell):
        world.emit(Refused(player.seat, refusal))
        return
    sacrifice(world, player, _blood_for(player, spell))
    player.mana = max(0, player.mana - cost_of(player, spell))
    player.cooldowns[spell] = cooldown_of(player, SPELLS[spell].cooldown)
    player.spells_cast, player.last_cast = player.spells_cast + 1, SPELLS[spell].school
    if player.has(Relic.POWDER_HORN):
        player.effects[Effect.HASTY] = _HASTY_FOR
    cast(world, player, spell)


def cost_of(player: Player, spell: Spell) -> int:
    """In mana, if it were cast now."""
    spec = SPELLS[spell]
    if player.has(Relic.CONCH) and (player.spells_cast + 1) % _CONCH_EVERY == 0:
        return 0
    varied = player.has(Relic.KALEIDOSCOPE) and player.last_cast not in (None, spec.school)
    return round(spec.mana * _KALEIDOSCOPE) if varied else spec.mana


def cooldown_of(player: Player, usual: int) -> int:
    return usual // 2 if player.has(Relic.HOURGLASS) else usual


def _blood_for(player: Player, spell: Spell) -> int:
    """The points of health that a blood pact would take for the mana that is lacking."""
    return math.ceil(max(0, cost_of(player, spell) - player.mana) / _MANA_A_POINT_OF_BLOOD)


def why_no_potion(player: Player) -> Refusal | None:
    if not player.inventory.potions:
        return Refusal.NO_POTIONS
    if player.health == player.max_health:
        return Refusal.NOT_HURT
    if player.health + healing_to_come(player) * THIRDS >= player.max_health:
        return Refusal.ALREADY_MENDING
    return None


def why_no_charge(world: World, player: Player) -> Refusal | None:
    """A shield does not last down the stairs, so one raised where nothing can hurt would be wasted."""
    room = world.room
    if not player.inventory.charges:
        return Refusal.NO_CHARGES
    if _is_as_well_shielded(player, Spell.SHIELDING):
        return Refusal.ALREADY_SHIELDED
    if room.scene is not Scene.FIGHT and not (room.side_room and SIDE_ROOMS[room.side_room].is_dangerous):
        return Refusal.NO_DANGER
    return None


def _why_no_spell(world: World, player: Player, spell: Spell) -> Refusal | None:
    if spell in player.cooldowns:
        return Refusal.NOT_READY
    if (blood := _blood_for(player, spell)) and not (
        player.has(Relic.BLOOD_PACT) and player.health > blood * THIRDS
    ):
        return Refusal.NO_MANA
    if spell is Spell.RESURRECT and not world.room.raisable_corpse():
        return Refusal.NO_CORPSES
    if _is_as_well_shielded(player, spell):
        return Refusal.ALREADY_SHIELDED
    return None


def _is_as_well_shielded(player: Player, spell: Spell) -> bool:
    return player.shield >= SPELLS[spell].shield * THIRDS > 0


def _chosen(held: Sequence[Choice], current: Choice, steps: int, picked: Choice | None) -> Choice:
    if picked is not None and picked in held:
        return picked
    return held[(held.index(current) + steps) % len(held)]

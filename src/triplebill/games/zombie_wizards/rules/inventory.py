"""Choosing among what a player carries, and spending it. Nothing is spent that would do no good."""

from collections.abc import Sequence
from typing import TypeVar

from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.player import POTION_MENDS_FOR, POTION_POINTS
from triplebill.games.zombie_wizards.content.reasons import Refusal
from triplebill.games.zombie_wizards.content.rooms import SIDE_ROOMS, Scene
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.weapons import WEAPONS
from triplebill.games.zombie_wizards.rules.damage import drink
from triplebill.games.zombie_wizards.rules.effects import afflict, healing_to_come
from triplebill.games.zombie_wizards.rules.events import Refused, SpentCharge, SwitchedSchool, SwitchedWeapon
from triplebill.games.zombie_wizards.rules.spells.casting import cast
from triplebill.games.zombie_wizards.rules.state import Player, World

Choice = TypeVar("Choice")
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
    player.mana -= SPELLS[spell].mana
    player.cooldowns[spell] = SPELLS[spell].cooldown
    cast(world, player, spell)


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
    if room.scene is not Scene.FIGHT and not (room.side_room and SIDE_ROOMS[room.side_room].traps):
        return Refusal.NO_DANGER
    return None


def _why_no_spell(world: World, player: Player, spell: Spell) -> Refusal | None:
    if spell in player.cooldowns:
        return Refusal.NOT_READY
    if player.mana < SPELLS[spell].mana:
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

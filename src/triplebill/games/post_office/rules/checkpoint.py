"""What a save holds: the courier as they step out of the elevator."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from triplebill.engine.sim.setup import Difficulty
from triplebill.games.post_office.rules.arrival import new_game
from triplebill.games.post_office.rules.plan import Plan
from triplebill.games.post_office.rules.world import World

WeaponName = Literal["hammer", "handgun", "shotgun", "machine-gun", "rocket-launcher"]
Count = Annotated[int, Meta(ge=0)]
Some = Annotated[int, Meta(ge=1)]


class Checkpoint(Struct):
    level: Some
    score: int
    health: Some
    armour: Count
    lives: Some
    weapons: list[WeaponName]
    weapon: WeaponName
    ammo: dict[WeaponName, Count]


def checkpoint_of(world: World) -> Checkpoint | None:
    """The start of this floor, or of the next from the elevator, or of a retry after the last life."""
    if world.outcome == "won":
        return None
    if world.outcome == "lost":
        world = new_game(world.plans, 0, world.difficulty)
    player, score, level = world.player, world.score, world.plans[1 if world.floor.card else 0].number
    if world.arrived and world.floor.tally.ticks and not world.floor.card:
        player, score = world.arrived, world.score_on_arrival
    kit = player.weapons, player.weapon, player.ammo
    return Checkpoint(level, score, player.health, player.armour, player.lives, *kit)  # type: ignore[arg-type]


def resumed(saved: Checkpoint, plans: list[Plan], seed: int, difficulty: Difficulty) -> World:
    world = new_game(plans, seed, difficulty)
    player = world.player
    world.score = saved.score
    player.health, player.armour, player.lives = saved.health, saved.armour, saved.lives
    player.weapons, player.weapon = [*dict.fromkeys([*saved.weapons, saved.weapon])], saved.weapon
    player.ammo |= {str(name): rounds for name, rounds in saved.ammo.items()}
    return world

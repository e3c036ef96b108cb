"""A saved game is the start of a floor, with the lives that each player has now.

Quitting gives up all that was won on the floor, and wins nothing back: a lost life stays lost, and an
extra life that was picked up is kept but is not there to be picked up again.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct

from triplebill.engine.levels.files import is_shipped
from triplebill.engine.levels.tiled.schema import SIDE_LIMIT
from triplebill.engine.save import SaveSpec, require
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.grid import Cell
from triplebill.games.post_office.content.bodies import MAX_ARMOUR, MAX_HEALTH, MAX_LIVES
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.plan import TOP_FLOOR
from triplebill.games.post_office.content.tower import Content
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS, Weapon
from triplebill.games.post_office.levels.files import LEVEL_FORMAT, load_content, require_floor
from triplebill.games.post_office.levels.overtime import HIGHEST_START, OVERTIME, Overtime
from triplebill.games.post_office.rules.elevator import HOLDS_FIRE
from triplebill.games.post_office.rules.events import Collected, LifeLost
from triplebill.games.post_office.rules.perks.choosing import make_offers
from triplebill.games.post_office.rules.spawn import STARTING_LIVES, begin, new_player, usual_loadout
from triplebill.games.post_office.rules.state import Loadout, Player, World

_LARGEST_SCORE = 1_000_000_000
_Tile = Annotated[int, Meta(ge=0, lt=SIDE_LIMIT)]


class SavedPlayer(Struct):
    health: Annotated[int, Meta(ge=1, le=MAX_HEALTH)]
    armour: Annotated[int, Meta(ge=0, le=MAX_ARMOUR)]
    lives: Annotated[int, Meta(ge=0, le=MAX_LIVES)]
    weapons: list[Weapon]
    weapon: Weapon
    ammo: dict[Weapon, int]
    perks: list[Perk]
    perk_owed: bool
    """Whether they left in the elevator, before choosing."""


class Saved(Struct):
    level: Annotated[int, Meta(ge=1, le=HIGHEST_START)]
    score: Annotated[int, Meta(ge=-_LARGEST_SCORE, le=_LARGEST_SCORE)]
    players: list[SavedPlayer]
    lives_taken: list[tuple[_Tile, _Tile]]
    """The tiles on this floor from which an extra life has gone."""


def _capture(world: World) -> Saved | None:
    floor, players = world.floor, world.players
    if world.outcome == "won":
        return None
    if world.outcome == "lost":
        usual = usual_loadout(world.content, world.level)
        return Saved(
            world.level, 0, [_saved(usual, STARTING_LIVES, [], perk_owed=False) for _ in players], []
        )
    if floor.card and (above := world.content.above(world.level)):
        arriving = [_saved(Loadout.of(it), it.lives, it.perks, perk_owed=it.lives > 0) for it in players]
        return Saved(above, world.score, arriving, [])
    choosing, checkpoint = [offer.seat for offer in floor.offers], floor.checkpoint
    as_they_began = [
        _saved(checkpoint.loadouts[it.seat], it.lives, it.perks, perk_owed=it.seat in choosing)
        for it in players
    ]
    return Saved(world.level, checkpoint.score, as_they_began, list(checkpoint.lives_taken))


def _saved(loadout: Loadout, lives: int, perks: list[Perk], *, perk_owed: bool) -> SavedPlayer:
    return SavedPlayer(
        health=loadout.health or MAX_HEALTH,
        armour=loadout.armour,
        lives=lives,
        weapons=list(loadout.weapons),
        weapon=loadout.weapon,
        ammo=dict(loadout.ammo),
        perks=list(perks),
        perk_owed=perk_owed,
    )


def _resume(saved: Saved, setup: Setup) -> World:
    content = Overtime({}, seed=setup.seed) if setup.mode == OVERTIME else _campaign_with(saved.level)
    return resume_on(content, saved, setup)


def resume_on(content: Content, saved: Saved, setup: Setup) -> World:
    require(content.has(saved.level), "the floor")
    require(len(saved.players) == setup.players, "the number of players")
    require(any(each.lives for each in saved.players), "the lives")
    players = [_player(seat, each) for seat, each in enumerate(saved.players)]
    world = begin(content, saved.level, setup, players, saved.score)
    _remove_lives_taken(world, saved.lives_taken)
    owed = [player for player in world.in_play if saved.players[player.seat].perk_owed]
    make_offers(world, owed)
    for player in owed:
        player.reloading = HOLDS_FIRE
    return world


def _player(seat: int, saved: SavedPlayer) -> Player:
    _check_weapons(saved)
    require(len(set(saved.perks)) == len(saved.perks), "the perks")
    loadout = Loadout(saved.health, saved.armour, list(saved.weapons), saved.weapon, dict(saved.ammo))
    player = new_player(seat, loadout, saved.lives)
    player.perks = list(saved.perks)
    if not saved.lives:
        player.health, player.down = 0, 1
    return player


def _campaign_with(level: int) -> Content:
    content = load_content()
    # A folder of the player's own may only lack the floor for now, which is no fault of the save's.
    require(content.has(level) or (level <= TOP_FLOOR and not is_shipped(LEVEL_FORMAT)), "the floor")
    require_floor(content, level)
    return content


def _remove_lives_taken(world: World, origins: list[Cell]) -> None:
    """Each lay on the floor, or was carried, or paid for a job."""
    floor, plan = world.floor, world.plan
    floor.checkpoint.lives_taken = list(origins)
    for cell in origins:
        if taken := next(
            (item for item in floor.items if item.kind is Pickup.LIFE and item.origin == cell), None
        ):
            floor.items.remove(taken)
    for enemy in floor.enemies:
        if enemy.carries is Pickup.LIFE and plan.enemies[enemy.placed].cell in origins:
            enemy.carries = None
    for job, placed in zip(floor.jobs, plan.jobs, strict=True):
        if job.reward is Pickup.LIFE and placed.cell in origins:
            job.reward = None


def _check_weapons(saved: SavedPlayer) -> None:
    held = set(saved.weapons)
    always_held = {weapon for weapon, spec in WEAPONS.items() if not spec.found_on}
    require(len(held) == len(saved.weapons) and always_held <= held, "the weapons")
    require(saved.weapon in held, "the weapon in hand")
    require(saved.ammo.keys() == GUNS.keys(), "the kinds of ammunition")
    require(all(0 <= saved.ammo[gun] <= spec.max_ammo for gun, spec in GUNS.items()), "the ammunition")


_FORMAT_1_WEAPONS = {
    "hammer": "hammer",
    "handgun": "handgun",
    "shotgun": "shotgun",
    "machine-gun": "machine-gun",
    "rocket-launcher": "rocket-launcher",
}
"""Each name in format 1, and what format 2 calls it. Neither side ever changes."""


def _from_format_1(old: Any) -> dict[str, Any]:
    player = {
        **{name: old[name] for name in ("health", "armour", "lives")},
        "weapons": [_FORMAT_1_WEAPONS[name] for name in old["weapons"]],
        "weapon": _FORMAT_1_WEAPONS[old["weapon"]],
        "ammo": {_FORMAT_1_WEAPONS[name]: rounds for name, rounds in old["ammo"].items()},
        "perks": [],
        "perk_owed": False,
    }
    return {"level": old["level"], "score": old["score"], "players": [player], "lives_taken": []}


SAVE = SaveSpec(
    schema=Saved,
    capture=_capture,
    resume=_resume,
    migrations={1: _from_format_1},
    saved_after=(LifeLost, Collected),
)

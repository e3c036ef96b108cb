"""Setting up: a new game, and each floor as the player arrives on it."""

from itertools import count

from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import Grid, centre
from triplebill.games.post_office.rules.bosses import boss_health
from triplebill.games.post_office.rules.innocents import INNOCENT_HEALTH
from triplebill.games.post_office.rules.plan import Plan, Spot
from triplebill.games.post_office.rules.scenery import FURNITURE
from triplebill.games.post_office.rules.soldiers import soldier_health
from triplebill.games.post_office.rules.weapons import GUNS, HAMMER, HANDGUN
from triplebill.games.post_office.rules.world import (
    FULL_HEALTH,
    Boss,
    Explosive,
    Floor,
    Innocent,
    Pickup,
    Player,
    Soldier,
    Tally,
    World,
)

LIVES = 3
FOUND_ON = {"handgun": 0, "shotgun": 2, "machine-gun": 4, "rocket-launcher": 6}
"""The floor on which each gun usually turns up."""


def new_game(plans: list[Plan], seed: int, difficulty: Difficulty) -> World:
    """Begins on the first of the plans, with what a player usually has by then."""
    number = plans[0].number
    guns = [gun for gun in GUNS if FOUND_ON[gun.name] < number]
    player = Player(
        0,
        0,
        id=0,
        angle=0,
        health=FULL_HEALTH,
        armour=0 if number == 1 else 50,
        lives=LIVES,
        weapons=[HAMMER.name, *(gun.name for gun in guns)],
        weapon=HANDGUN.name,
        ammo={gun.name: gun.most * 2 // 5 if gun in guns else 0 for gun in GUNS},
    )
    world = World(difficulty, Rng(seed), plans, player, populated(plans[0])).with_content(None)
    put_at_start(world)
    return world


def retry(world: World) -> None:
    """The same floor again, as a new game that began there."""
    fresh = new_game(world.plans, 0, world.difficulty)
    world.player, world.floor, world.score, world.outcome = fresh.player, fresh.floor, 0, "playing"


def populated(plan: Plan) -> Floor:
    grid, ids = plan.grid(), count(1)
    health, full = soldier_health(plan.number), boss_health(plan.number)
    boss = Boss(
        *_standing(grid, plan.boss, Boss.radius),
        id=next(ids),
        angle=plan.boss.facing,
        health=full,
        full_health=full,
        character=plan.boss.kind,
        post=plan.boss.cell,
    )
    soldiers = [
        Soldier(
            *_standing(grid, spot, Soldier.radius),
            id=(number := next(ids)),
            angle=spot.facing,
            watching=spot.facing,
            health=health,
            full_health=health,
            side=1 if number % 2 else -1,
            timer=30 + number * 17 % 60,
        )
        for spot in plan.soldiers
    ]
    innocents = [
        Innocent(
            *_standing(grid, spot, Innocent.radius),
            id=next(ids),
            angle=spot.facing,
            health=INNOCENT_HEALTH,
            full_health=INNOCENT_HEALTH,
        )
        for spot in plan.innocents
    ]
    pickups = [Pickup(spot.x, spot.y, kind=spot.kind) for spot in plan.pickups]
    explosives = [
        Explosive(prop.x, prop.y, kind=prop.kind, rotation=prop.rotation)
        for prop in plan.props
        if FURNITURE[prop.kind].explodes
    ]
    return Floor(grid, boss, soldiers, innocents, pickups, explosives, Tally())


def put_at_start(world: World) -> None:
    player, start = world.player, world.plan.start
    player.x, player.y = _standing(world.floor.grid, start, player.radius)
    player.angle = start.facing
    player.push_x = player.push_y = player.reloading = 0


def _standing(grid: Grid, spot: Spot, radius: float) -> Point:
    """Someone placed so near a wall as to touch it stands in the middle of their tile instead."""
    return (spot.x, spot.y) if grid.fits(spot.x, spot.y, radius) else centre(spot.cell)

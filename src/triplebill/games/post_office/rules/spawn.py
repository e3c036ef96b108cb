"""Setting up: a new game, and each floor as the players arrive on it."""

from collections.abc import Sequence
from itertools import count

from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import Grid, centre
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.content.bodies import BODIES, MAX_HEALTH, BodyKind
from triplebill.games.post_office.content.placed import PlacedEnemy, Spot
from triplebill.games.post_office.content.plan import Plan
from triplebill.games.post_office.content.props import PROPS
from triplebill.games.post_office.content.tower import Content
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS, Weapon
from triplebill.games.post_office.rules.screen import mark_seen
from triplebill.games.post_office.rules.state import (
    Boss,
    Checkpoint,
    Enemy,
    Explosive,
    Floor,
    Innocent,
    Item,
    Loadout,
    Player,
    Tally,
    World,
)

STARTING_LIVES = 3
_USUAL_ARMOUR = 50
_USUAL_AMMO = 0.4
"""The share of what can be carried."""


def new_game(content: Content, number: int, setup: Setup) -> World:
    """Begins on a floor, with what a player usually has by then."""
    return begin(content, number, setup, _usual_players(number, setup.players), score=0)


def begin(content: Content, number: int, setup: Setup, players: list[Player], score: int) -> World:
    floor = _new_floor(content.plan(number), players, score)
    world = World(setup.difficulty, Rng(setup.seed), players, floor, score).with_content(content)
    _put_all_at_start(world)
    return world


def enter_floor(world: World, plan: Plan) -> None:
    world.floor = _new_floor(plan, world.players, world.score)
    _put_all_at_start(world)


def retry_floor(world: World) -> None:
    """The same floor again, as a new game that began there."""
    world.players, world.score, world.outcome = _usual_players(world.level, len(world.players)), 0, "playing"
    enter_floor(world, world.plan)


def usual_loadout(number: int) -> Loadout:
    weapons = [kind for kind, spec in WEAPONS.items() if spec.found_on < number]
    ammo = {gun: int(spec.max_ammo * _USUAL_AMMO) if gun in weapons else 0 for gun, spec in GUNS.items()}
    return Loadout(MAX_HEALTH, _USUAL_ARMOUR if number > 1 else 0, weapons, Weapon.HANDGUN, ammo)


def new_player(seat: int, loadout: Loadout, lives: int) -> Player:
    return Player(
        x=0,
        y=0,
        id=-seat,
        seat=seat,
        angle=0,
        health=loadout.health,
        armour=loadout.armour,
        lives=lives,
        weapons=loadout.weapons,
        weapon=loadout.weapon,
        ammo=loadout.ammo,
    )


def put_at_start(world: World, player: Player) -> None:
    """The first seat stands on the start, and the others on the nearest free tiles."""
    grid, start = world.floor.grid, world.plan.start
    if player.seat:
        player.x, player.y = centre(list(distances(grid, [start.cell], player.seat))[: player.seat + 1][-1])
    else:
        player.x, player.y = _standing(grid, start, player.kind)
    player.angle = start.facing
    player.push_x = player.push_y = player.reloading = 0


def _usual_players(number: int, seats: int) -> list[Player]:
    return [new_player(seat, usual_loadout(number), STARTING_LIVES) for seat in range(seats)]


def _put_all_at_start(world: World) -> None:
    for player in world.players:
        put_at_start(world, player)
        mark_seen(world.floor, player)


def _new_floor(plan: Plan, players: Sequence[Player], score: int) -> Floor:
    grid, ids = plan.new_grid(), count(1)
    return Floor(
        number=plan.number,
        fingerprint=plan.fingerprint,
        grid=grid,
        seen=bytearray(plan.width * plan.height),
        boss=_new_boss(plan, grid, next(ids)),
        enemies=[_new_enemy(plan, grid, spot, next(ids)) for spot in plan.enemies],
        innocents=[_new_innocent(plan, grid, spot, next(ids)) for spot in plan.innocents],
        items=[Item(spot.x, spot.y, kind=spot.kind) for spot in plan.pickups],
        explosives=[
            Explosive(prop.x, prop.y, kind=prop.kind, rotation=prop.rotation)
            for prop in plan.props
            if PROPS[prop.kind].blast
        ],
        tally=Tally(),
        checkpoint=Checkpoint(score, [Loadout.of(player) for player in players]),
    )


def _new_boss(plan: Plan, grid: Grid, who: int) -> Boss:
    spot, health = plan.boss, BODIES[BodyKind.BOSS].health_on(plan.number)
    x, y = _standing(grid, spot, BodyKind.BOSS)
    return Boss(
        x, y, id=who, angle=spot.facing, health=health, max_health=health, character=spot.kind, post=spot.cell
    )


def _new_enemy(plan: Plan, grid: Grid, spot: PlacedEnemy, who: int) -> Enemy:
    health = BODIES[spot.kind].health_on(plan.number)
    return Enemy(
        *_standing(grid, spot, spot.kind),
        id=who,
        kind=spot.kind,
        angle=spot.facing,
        watching=spot.facing,
        health=health,
        max_health=health,
        # Neighbours look about in different directions, and at different moments.
        side=1 if who % 2 else -1,
        timer=30 + who * 17 % 60,
    )


def _new_innocent(plan: Plan, grid: Grid, spot: Spot, who: int) -> Innocent:
    health = BODIES[BodyKind.INNOCENT].health_on(plan.number)
    x, y = _standing(grid, spot, BodyKind.INNOCENT)
    return Innocent(x, y, id=who, angle=spot.facing, health=health, max_health=health)


def _standing(grid: Grid, spot: Spot, kind: BodyKind) -> Point:
    """Someone placed so near a wall as to touch it stands in the middle of their tile instead."""
    return (spot.x, spot.y) if grid.fits(spot.x, spot.y, BODIES[kind].radius) else centre(spot.cell)

"""Setting up: a new game, and each floor as the players arrive on it."""

import math
from collections.abc import Sequence

from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.geometry import Point, ahead
from triplebill.engine.space.grid import Grid, centre
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.content.bodies import BODIES, MAX_HEALTH, BodyKind, Order
from triplebill.games.post_office.content.devices import DEVICES, TARGETS, Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.placed import PlacedDevice, PlacedInnocent, PlacedJob, Spot
from triplebill.games.post_office.content.plan import Plan
from triplebill.games.post_office.content.props import PROPS
from triplebill.games.post_office.content.tower import Content
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS, Weapon
from triplebill.games.post_office.rules.screen import mark_seen
from triplebill.games.post_office.rules.state import (
    Boss,
    Cart,
    Checkpoint,
    DeviceState,
    Enemy,
    Explosive,
    Floor,
    Innocent,
    Item,
    JobState,
    Loadout,
    Player,
    Seal,
    Searchlight,
    Tally,
    World,
)

STARTING_LIVES = 3
_USUAL_ARMOUR = 50
_USUAL_AMMO = 0.4
"""The share of what can be carried."""
_SWARM_RADIUS = 26
_WITHOUT_DEVICE_STATE = (
    Device.BELT,
    Device.PRESS,
    Device.PUDDLE,
    Device.LASER,
    Device.MAIL_CART,
    Device.SEARCHLIGHT,
)


def new_game(content: Content, number: int, setup: Setup) -> World:
    """Begins on a floor, with what a player usually has by then."""
    return begin(content, number, setup, _usual_players(content, number, setup.players), score=0)


def begin(content: Content, number: int, setup: Setup, players: list[Player], score: int) -> World:
    floor = _new_floor(content.plan(number), players, score)
    world = World(setup.seed, setup.difficulty, Rng(setup.seed), players, floor, score).with_content(content)
    _put_all_at_start(world)
    return world


def enter_floor(world: World, plan: Plan) -> None:
    world.move_to(_new_floor(plan, world.players, world.score))
    _put_all_at_start(world)


def retry_floor(world: World) -> None:
    """The same floor again, as a new game that began there."""
    world.players = _usual_players(world.content, world.level, len(world.players))
    world.score, world.outcome = 0, "playing"
    enter_floor(world, world.plan)


def usual_kit(danger: int) -> list[Pickup]:
    guns = [Pickup(gun) for gun, spec in GUNS.items() if 0 < spec.found_on < danger]
    return [*guns, Pickup.ARMOUR] if danger > 1 else guns


def usual_loadout(content: Content, number: int) -> Loadout:
    """For a game that begins on a floor. Above its first, a campaign's kit is added to the usual."""
    usual = usual_kit(content.plan(number).danger) if content.kit is None or number > content.lowest else []
    kit = [*usual, *(content.kit or ())]
    weapons = [kind for kind, spec in WEAPONS.items() if not spec.found_on or kind in map(str, kit)]
    ammo = {gun: int(spec.max_ammo * _USUAL_AMMO) if gun in weapons else 0 for gun, spec in GUNS.items()}
    return Loadout(MAX_HEALTH, _USUAL_ARMOUR if Pickup.ARMOUR in kit else 0, weapons, Weapon.HANDGUN, ammo)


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
    player.push_x = player.push_y = player.reloading = player.grace = player.flash = 0
    player.stuck, player.ready_at = None, {}


def add_enemies(floor: Floor, plan: Plan, index: int) -> list[Enemy]:
    """Puts one of the plan's on the floor: a whole swarm, if it is a drone."""
    added = [_new_enemy(floor, plan, index, member) for member in range(plan.enemies[index].count)]
    floor.enemies += added
    return added


def _usual_players(content: Content, number: int, seats: int) -> list[Player]:
    return [new_player(seat, usual_loadout(content, number), STARTING_LIVES) for seat in range(seats)]


def _put_all_at_start(world: World) -> None:
    for player in world.players:
        player.charge, player.charge_holds, player.last_defeat_by = 0, 0, ""
        put_at_start(world, player)
    mark_seen(world)


def _new_floor(plan: Plan, players: Sequence[Player], score: int) -> Floor:
    # Explosives that a level has piled on one tile go off as one.
    explosives = {prop.cell: prop for prop in reversed(plan.props) if PROPS[prop.kind].blast}
    floor = Floor(
        number=plan.number,
        fingerprint=plan.fingerprint,
        grid=plan.new_grid(),
        seen=bytearray(plan.width * plan.height),
        tally=Tally(),
        checkpoint=Checkpoint(score, [Loadout.of(player) for player in players]),
        items=[Item(spot.x, spot.y, kind=spot.kind, origin=spot.cell) for spot in plan.pickups],
        explosives=[Explosive(it.x, it.y, kind=it.kind, rotation=it.rotation) for it in explosives.values()],
        devices=[_new_device(placed) for placed in plan.devices if placed.kind not in _WITHOUT_DEVICE_STATE],
        carts=[Cart(it.x, it.y, home=it.cell, angle=it.facing) for it in plan.devices_of(Device.MAIL_CART)],
        searchlights=[
            Searchlight(*plan.routes[it.route][0], route=it.route)
            for it in plan.devices_of(Device.SEARCHLIGHT)
        ],
        seals=[Seal(wave.channel) for wave in plan.waves],
        jobs=[JobState(job.kind, _steps_in(plan, job), reward=job.reward) for job in plan.jobs],
    )
    floor.boss = _new_boss(floor, plan)
    for index, placed in enumerate(plan.enemies):
        if not placed.wave:
            add_enemies(floor, plan, index)
    floor.innocents = [_new_innocent(floor, plan, placed) for placed in plan.innocents]
    return floor


def _new_device(placed: PlacedDevice) -> DeviceState:
    kind, channel, health = placed.kind, placed.channel, DEVICES[placed.kind].health
    return DeviceState(
        placed.x,
        placed.y,
        kind=kind,
        rotation=placed.rotation,
        channel=channel,
        health=health,
        spent=placed.open,
    )


def _steps_in(plan: Plan, job: PlacedJob) -> int:
    match job.kind:
        case Job.LETTER:
            return 2
        case Job.ESCORT:
            return [each.channel for each in plan.innocents].count(job.channel)
        case Job.COLLECT:
            kinds = [*(each.kind for each in plan.pickups), *(each.carries for each in plan.enemies)]
            return kinds.count(Pickup.LOST_PARCEL)
        case Job.WRECK:
            return [each.channel for each in plan.devices if each.kind in TARGETS].count(job.channel)
        case Job.QUIET:
            return 1


def _new_boss(floor: Floor, plan: Plan) -> Boss:
    spot, health, who = plan.boss, BODIES[BodyKind.BOSS].health_on(plan.danger), floor.new_id()
    x, y = _standing(floor.grid, spot, BodyKind.BOSS)
    return Boss(
        x, y, id=who, angle=spot.facing, health=health, max_health=health, character=spot.kind, post=spot.cell
    )


def _new_enemy(floor: Floor, plan: Plan, index: int, member: int) -> Enemy:
    placed, who = plan.enemies[index], floor.new_id()
    spec, (x, y) = BODIES[placed.kind], _standing(floor.grid, placed, placed.kind)
    if placed.count > 1:
        x, y = floor.grid.slide(x, y, spec.radius, *ahead(0, 0, member * 360 / placed.count, _SWARM_RADIUS))
    enemy = Enemy(
        x,
        y,
        id=who,
        kind=placed.kind,
        placed=index,
        angle=placed.facing,
        watching=placed.facing,
        health=spec.health_on(plan.danger),
        max_health=spec.health_on(plan.danger),
        mode=EnemyMode.LURKING if placed.order is Order.AMBUSH else EnemyMode.GUARDING,
        carries=None
        if placed.carries is Pickup.LIFE and placed.cell in floor.checkpoint.lives_taken
        else placed.carries,
        # Neighbours look about in different directions, and at different moments.
        side=1 if who % 2 else -1,
        timer=30 + who * 17 % 60,
    )
    if placed.order is Order.PATROL and spec.speed:
        route = plan.routes[placed.route]
        enemy.corner = min(range(len(route)), key=lambda corner: math.dist(route[corner], (x, y)))
    return enemy


def _new_innocent(floor: Floor, plan: Plan, placed: PlacedInnocent) -> Innocent:
    health = BODIES[BodyKind.INNOCENT].health_on(plan.danger)
    return Innocent(
        *_standing(floor.grid, placed, BodyKind.INNOCENT),
        id=floor.new_id(),
        angle=placed.facing,
        health=health,
        max_health=health,
        name=placed.name,
        channel=placed.channel,
    )


def _standing(grid: Grid, spot: Spot, kind: BodyKind) -> Point:
    """Someone placed so near a wall as to touch it stands in the middle of their tile instead."""
    return (spot.x, spot.y) if grid.fits(spot.x, spot.y, BODIES[kind].radius) else centre(spot.cell)

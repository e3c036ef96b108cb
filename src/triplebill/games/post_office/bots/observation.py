"""What the screen tells a player. Nothing that is off it, and nobody's private thoughts."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from triplebill.engine.sim.events import Event
from triplebill.engine.space.grid import EVERYTHING, TILE, Cell, Grid, centre, tiles
from triplebill.games.post_office.bots.marks import marks_on_screen
from triplebill.games.post_office.bots.seen import (
    Circle,
    Me,
    Observation,
    Partner,
    SeenDevice,
    SeenItem,
    SeenJob,
    SeenNpc,
    SeenShot,
)
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.modes import UNAWARE, BossMode, EnemyMode, InnocentMode
from triplebill.games.post_office.content.placed import Spot
from triplebill.games.post_office.content.projectiles import PROJECTILES
from triplebill.games.post_office.content.props import PROPS
from triplebill.games.post_office.content.tiles import WALLS, Wall
from triplebill.games.post_office.rules.directions import dots_to, goal_of
from triplebill.games.post_office.rules.jobs import job_marks, secret_marks
from triplebill.games.post_office.rules.mechanics.underfoot import belt_angle
from triplebill.games.post_office.rules.screen import ACROSS, DOWN, on_screen
from triplebill.games.post_office.rules.state import (
    Boss,
    Enemy,
    Innocent,
    Npc,
    Place,
    World,
    place_of,
)

DOTS_READ = 4
_OUTSIDE = bytes([EVERYTHING])
_LIT_IN_THE_DARK = tiles(3)
_NOT_FOR_EVER = [wall for wall, spec in WALLS.items() if spec.shots_to_break or spec.keycard]
_CALM = *UNAWARE, EnemyMode.LURKING, EnemyMode.ANSWERING, EnemyMode.SWITCHED_OFF
_ROOTED = EnemyMode.AIMING, EnemyMode.REELING
_Sight = Callable[[Place | Spot], bool]


def observe(world: World, _: Sequence[Event], seat: int) -> Observation:
    player, floor = world.players[seat], world.floor
    middle = world.middle
    x, y, across, down = middle.x, middle.y, ACROSS, DOWN
    if floor.blackout:
        x, y = player.x, player.y
        across = down = round(_LIT_IN_THE_DARK)

    def lit(thing: Place | Spot) -> bool:
        return abs(thing.x - x) <= across and abs(thing.y - y) <= down

    corner, terrain = _terrain(floor.grid, middle.cell)
    goal = goal_of(world, player)
    ammo = {weapon: player.ammo.get(weapon, 0) for weapon in player.weapons}
    devices = list(_devices(world, lit))
    return Observation(
        level=world.level,
        danger=world.plan.danger,
        in_elevator=bool(floor.card or floor.offers),
        offered=[perk for offer in floor.offers if offer.seat == seat for perk in offer.perks],
        dark=floor.blackout > 0,
        me=Me(
            player.x,
            player.y,
            player.health,
            player.armour,
            player.lives,
            player.weapon,
            ammo,
            [*player.perks],
            floor.keycards,
        ),
        middle=place_of(middle),
        partner=next(
            (
                Partner(it.x, it.y, leads=it.seat < seat, down=it.down > 0)
                for it in world.in_play
                if it is not player
            ),
            None,
        ),
        npcs=[
            *(_seen(world, npc) for npc in floor.hostiles if on_screen(middle, npc, npc.spec.radius)),
            *(_seen(world, npc) for npc in floor.innocents if lit(npc)),
        ],
        shots=[
            SeenShot(shot.x, shot.y, shot.angle, shot.speed, PROJECTILES[shot.kind].radius)
            for shot in floor.shots
            if shot.attacker.seat is None and on_screen(middle, shot)
        ],
        marks=marks_on_screen(world, middle),
        explosives=[
            Circle(it.x, it.y, PROPS[it.kind].blast) for it in floor.explosives if lit(it) and not it.fuse
        ],
        devices=devices,
        beams=[cell for it in devices if it.kind is Device.LASER for cell in world.survey.beams[it.cell]],
        items=[
            SeenItem(item.x, item.y, item.kind)
            for item in floor.items
            if lit(item) and item.kept_for in (None, seat)
        ],
        corner=corner,
        terrain=terrain,
        walls=list(_walls(world, middle)),
        jobs=[
            SeenJob(job.kind, [place.cell for place in job_marks(world, player, index)])
            for index, job in enumerate(floor.jobs)
        ],
        secrets=[secret.cell for secret in secret_marks(world, player)],
        dots=list(islice(dots_to(world, player, goal), DOTS_READ)) if goal else [],
        dots_lead_to=goal.kind if goal else None,
    )


def _terrain(grid: Grid, middle: Cell) -> tuple[Cell, list[bytearray]]:
    """The screen's corner and rows. Whatever shows east or south of the floor stops everything."""
    left, right = max(0, middle[0] - ACROSS // TILE), middle[0] + ACROSS // TILE + 1
    top, bottom = max(0, middle[1] - DOWN // TILE), middle[1] + DOWN // TILE + 1
    starts, end = range(top * grid.width, bottom * grid.width, grid.width), min(right, grid.width)
    return (left, top), [
        grid.cells[start + left : start + end].ljust(right - left, _OUTSIDE) for start in starts
    ]


def _walls(world: World, middle: Place) -> Iterator[tuple[Cell, Wall]]:
    (column, row), across, down = middle.cell, ACROSS // TILE, DOWN // TILE
    for wall in _NOT_FOR_EVER:
        for cell in world.plan.cells_of(wall):
            if (
                abs(cell[1] - row) <= down
                and abs(cell[0] - column) <= across
                and world.floor.grid.stops(*cell)
            ):
                yield cell, wall


def _devices(world: World, lit: _Sight) -> Iterator[SeenDevice]:
    floor, plan = world.floor, world.plan
    for it in filter(lit, floor.devices):
        if not (it.spent or it.rung or it.timer):
            yield SeenDevice(it.x, it.y, it.kind, it.rotation, it.channel)
    for kind in (Device.PRESS, Device.LASER):
        for placed in filter(lit, plan.devices_of(kind)):
            if not floor.is_flipped(placed.channel):
                yield SeenDevice(placed.x, placed.y, kind, placed.rotation, placed.channel)
    for belt in filter(lit, plan.devices_of(Device.BELT)):
        yield SeenDevice(belt.x, belt.y, Device.BELT, belt_angle(floor, belt), belt.channel)
    puddles = [
        *map(place_of, plan.devices_of(Device.PUDDLE)),
        *(Place(*centre(cell)) for cell in sorted(floor.spills)),
    ]
    yield from (SeenDevice(it.x, it.y, Device.PUDDLE) for it in puddles if lit(it))
    yield from (SeenDevice(it.x, it.y, Device.MAIL_CART) for it in floor.carts if lit(it) and not it.speed)
    yield from (
        SeenDevice(it.x, it.y, Device.SEARCHLIGHT) for it in floor.searchlights if lit(it) and not it.resting
    )


def _seen(world: World, npc: Npc) -> SeenNpc:
    seen = SeenNpc(npc.x, npc.y, id=npc.id, kind=npc.kind, hostile=npc.spec.hostile, angle=npc.angle)
    match npc:
        case Boss():
            seen.health, seen.shielded, seen.character = (
                npc.health / npc.max_health,
                npc.shielded,
                npc.character,
            )
            seen.breakable, seen.answering = npc.breakable, npc.mode is BossMode.ANSWERING
            seen.calm, seen.rooted = not npc.met, not npc.shielded
        case Enemy():
            seen.health, seen.shielded, seen.armoured = (
                npc.health / npc.max_health,
                npc.shield_is_up,
                npc.armoured,
            )
            seen.calm, seen.lurking = npc.mode in _CALM, npc.mode is EnemyMode.LURKING
            seen.rooted = npc.mode in _ROOTED or npc.stuck is not None
            seen.raising_alarm = npc.errand is not None and npc.mode in (EnemyMode.RUNNING, EnemyMode.AIMING)
            seen.carries, seen.wire = npc.carries is not None, world.plan.enemies[npc.placed].channel
        case Innocent():
            seen.following = npc.mode is InnocentMode.FOLLOWING
    return seen

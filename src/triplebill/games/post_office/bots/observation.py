"""What the screen tells a player. Nothing that is off it, and nobody's private thoughts."""

from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from triplebill.engine.sim.events import Event
from triplebill.engine.space.grid import TILE, Cell
from triplebill.games.post_office.rules.bosses import BOSSES
from triplebill.games.post_office.rules.directions import way_to_elevator
from triplebill.games.post_office.rules.screen import ACROSS, DOWN, on_screen
from triplebill.games.post_office.rules.weapons import LOBS, PROJECTILES
from triplebill.games.post_office.rules.world import Boss, Place, World
from triplebill.games.post_office.rules.wreckage import PROP_BLAST


class Self(Place):
    """The courier, and the HUD."""

    health: int
    armour: int
    lives: int
    weapon: str
    ammo: dict[str, int]
    """For each weapon that is held."""


class Figure(Place):
    id: int
    kind: str
    shielded: bool = False
    signature: str = ""
    """The attack that a boss is announcing or making."""
    line: float = 0
    """The direction that its marks on the floor point in."""


class Missile(Place):
    angle: float
    speed: float
    radius: float


class Hazard(Place):
    """A marked circle, a puddle, or something with its fuse lit."""

    radius: float


class Item(Place):
    kind: str


class Observation(Struct):
    level: int
    in_elevator: bool
    me: Self
    people: list[Figure]
    missiles: list[Missile]
    hazards: list[Hazard]
    pickups: list[Item]
    explosives: list[Item]
    corner: Cell
    terrain: list[bytearray]
    """What stops feet, shots and sight in the rows of tiles on the screen, from its top left `corner`."""
    way: list[Cell]
    """The next dots of the map's route to the elevator."""


def observe(world: World, _: Sequence[Event], seat: int = 0) -> Observation:
    player, floor, grid = world.player, world.floor, world.floor.grid
    column, row = player.cell
    left, right = max(0, column - ACROSS // TILE), min(grid.width, column + ACROSS // TILE + 1)
    top, bottom = max(0, row - DOWN // TILE), min(grid.height, row + DOWN // TILE + 1)
    ammo = {name: player.ammo.get(name, 0) for name in player.weapons}
    explosives = [each for each in floor.explosives if on_screen(player, each)]
    hazards = [Hazard(at.x, at.y, LOBS[at.kind].radius) for at in floor.zones if on_screen(player, at)]
    hazards += [Hazard(each.x, each.y, PROP_BLAST) for each in explosives if each.fuse]
    return Observation(
        level=world.level,
        in_elevator=floor.card is not None,
        me=Self(player.x, player.y, player.health, player.armour, player.lives, player.weapon, ammo),
        people=[
            _boss(body) if isinstance(body, Boss) else Figure(body.x, body.y, body.id, body.kind)
            for body in floor.others
            if on_screen(player, body, body.radius)
        ],
        missiles=[
            Missile(shot.x, shot.y, shot.angle, shot.speed, PROJECTILES[shot.kind].radius)
            for shot in floor.shots
            if shot.source != "player" and on_screen(player, shot)
        ],
        hazards=hazards,
        pickups=[Item(each.x, each.y, each.kind) for each in floor.pickups if on_screen(player, each)],
        explosives=[Item(each.x, each.y, each.kind) for each in explosives],
        corner=(left, top),
        terrain=[
            grid.cells[line * grid.width + left : line * grid.width + right] for line in range(top, bottom)
        ],
        way=list(islice(way_to_elevator(world), 4)),
    )


def _boss(boss: Boss) -> Figure:
    if boss.mode in ("warning", "attacking"):
        return Figure(boss.x, boss.y, boss.id, boss.kind, True, BOSSES[boss.character].signature, boss.line)
    return Figure(boss.x, boss.y, boss.id, boss.kind, not boss.open)

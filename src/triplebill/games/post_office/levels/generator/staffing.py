"""Puts the player, the boss, the other people and the pickups on a furnished floor."""

from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.grid import FEET, Cell, Grid
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.bosses import usual_boss
from triplebill.games.post_office.content.pickups import GivesAmmo, GivesGun, Pickup, pickup_that
from triplebill.games.post_office.content.tiles import WALLS
from triplebill.games.post_office.content.weapons import GUNS
from triplebill.games.post_office.levels.generator.layout import Layout
from triplebill.games.post_office.levels.things import ThingClass

_BREATHING_SPACE = 16
"""Steps from the start within which there is no soldier."""


def staff(layout: Layout, number: int, rng: Rng) -> None:
    draft = layout.draft
    blocked = {cell for cell, wall in draft.walls.items() if WALLS[wall].stops & FEET} | draft.solid
    stops = bytearray(FEET if cell in blocked else 0 for cell in draft.area.cells())
    grid = Grid(draft.area.width, draft.area.height, stops)
    start = layout.entrance.middle
    steps = distances(grid, [start])
    forward = 90 if layout.eastward else 270
    draft.put(ThingClass.START, *start, rotation=forward)
    hall_x, hall_y = layout.hall.middle
    draft.put(usual_boss(number), hall_x + (1 if layout.eastward else -2), hall_y, forward + 180)

    def free_in(cells: list[Cell]) -> list[Cell]:
        return rng.shuffled([cell for cell in cells if cell in steps and cell not in draft.reserved])

    offices = [cell for room in layout.rooms for cell in room.cells()]
    corridors = list(dict.fromkeys(cell for corridor in layout.corridors for cell in corridor.cells()))
    posts = [cell for cell in free_in(offices + corridors) if steps[cell] > _BREATHING_SPACE]
    for cell in posts[: 10 + 2 * min(number, 30)]:
        draft.put(BodyKind.SOLDIER, *cell, rotation=90 * rng.between(0, 3))
    for cell in free_in(offices)[: rng.between(5, 8)]:
        draft.put(ThingClass.INNOCENT, *cell, rotation=rng.between(0, 359))
    for kind, cell in zip(_supplies(number, rng), free_in(offices), strict=False):
        draft.put(kind, *cell)
    for kind, cell in zip(
        (Pickup.FIRST_AID, Pickup.HANDGUN_AMMO), free_in(list(layout.hall.cells())), strict=False
    ):
        draft.put(kind, *cell)


def _supplies(number: int, rng: Rng) -> list[Pickup]:
    kinds = [Pickup.FIRST_AID] * (3 + min(number, 12) // 3) + [Pickup.ARMOUR] * 2
    if rng.happens(0.3):
        kinds.append(Pickup.LIFE)
    for gun, spec in GUNS.items():
        if spec.found_on <= number:
            ammo = pickup_that(GivesAmmo(gun))
            kinds += [pickup_that(GivesGun(gun)) if spec.found_on else ammo, ammo, ammo]
    return kinds

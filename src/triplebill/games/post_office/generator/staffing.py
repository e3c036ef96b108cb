"""Puts the player, the boss, the other people and the pickups on a furnished floor."""

from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.grid import FEET, Cell, Grid
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.generator.layout import Layout
from triplebill.games.post_office.rules.arrival import FOUND_ON
from triplebill.games.post_office.rules.bosses import usual_boss

_BREATHING_SPACE = 16
"""Steps from the start within which there is no soldier."""


def staff(layout: Layout, number: int, chance: Rng) -> None:
    draft = layout.draft
    blocked = {cell for cell, wall in draft.walls.items() if wall != "door"} | draft.solid
    stops = bytearray(FEET if cell in blocked else 0 for cell in draft.area.cells())
    grid = Grid(draft.area.width, draft.area.height, stops)
    start = layout.entrance.middle
    steps = distances(grid, [start])
    forward = 90 if layout.eastward else 270
    draft.put("start", *start, rotation=forward)
    hall_x, hall_y = layout.hall.middle
    draft.put("boss", hall_x + (1 if layout.eastward else -2), hall_y, usual_boss(number), forward + 180)

    def free_in(cells: list[Cell]) -> list[Cell]:
        return chance.shuffled([cell for cell in cells if cell in steps and cell not in draft.reserved])

    offices = [cell for room in layout.rooms for cell in room.cells()]
    corridors = list(dict.fromkeys(cell for corridor in layout.corridors for cell in corridor.cells()))
    posts = [cell for cell in free_in(offices + corridors) if steps[cell] > _BREATHING_SPACE]
    for cell in posts[: 10 + 2 * min(number, 30)]:
        draft.put("soldier", *cell, rotation=90 * chance.between(0, 3))
    for cell in free_in(offices)[: chance.between(5, 8)]:
        draft.put("innocent", *cell, rotation=chance.between(0, 359))
    for kind, cell in zip(_supplies(number, chance), free_in(offices), strict=False):
        draft.put("pickup", *cell, kind)
    for kind, cell in zip(("first-aid", "handgun-ammo"), free_in(list(layout.hall.cells())), strict=False):
        draft.put("pickup", *cell, kind)


def _supplies(number: int, chance: Rng) -> list[str]:
    kinds = ["first-aid"] * (3 + min(number, 12) // 3) + ["armour"] * 2
    if chance.happens(0.3):
        kinds.append("life")
    for gun, floor in FOUND_ON.items():
        if floor <= number:
            kinds += [gun if floor else f"{gun}-ammo", f"{gun}-ammo", f"{gun}-ammo"]
    return kinds

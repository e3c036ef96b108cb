"""A boss's arena: the pieces in it that can break its shield, and how they come back when used up."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import TILE, Cell, centre
from triplebill.games.post_office.content.bodies import WIDEST_BODY
from triplebill.games.post_office.content.bosses import ARENA, BOSSES
from triplebill.games.post_office.content.devices import CART_RADIUS, DEVICES, Device
from triplebill.games.post_office.content.props import PROPS
from triplebill.games.post_office.rules.events import Restocked
from triplebill.games.post_office.rules.state import (
    DeviceState,
    Explosive,
    Place,
    UsedUp,
    World,
    cells_of,
    middle_of,
    place_of,
)

BACK_IN = seconds(9)
_TRIES_AGAIN_IN = seconds(0.5)


def in_the_arena(world: World, place: Place) -> bool:
    """There is none once the boss is beaten."""
    boss = world.floor.boss
    return boss is not None and place.distance_to(middle_of(boss.post)) <= ARENA


def trick_pieces(world: World) -> list[Place]:
    """What a player could use on the boss: the devices of its own trick, or failing those any explosives."""
    floor, trick = world.floor, BOSSES[world.plan.boss.kind].trick
    pieces: list[Place]
    if trick is Device.MAIL_CART:
        pieces = [*floor.carts]
    elif trick is Device.SEARCHLIGHT:
        pieces = [*floor.searchlights]
    else:
        placed = ((each, floor.device_at.get(each.cell)) for each in world.plan.devices_of(trick))
        pieces = [place_of(each) for each, state in placed if not (state and (state.spent or state.timer))]
    own = [piece for piece in pieces if in_the_arena(world, piece)]
    return own or [each for each in floor.explosives if in_the_arena(world, each)]


def use_up(world: World, piece: Place) -> None:
    if in_the_arena(world, piece):
        world.floor.used_up.append(UsedUp(piece.cell, world.floor.tally.ticks + BACK_IN))


def restock(world: World) -> None:
    floor = world.floor
    for piece in [each for each in floor.used_up if each.back_at <= floor.tally.ticks]:
        device = floor.device_at.get(piece.cell)
        if any(is_occupied(world, cell) for cell in (cells_of(device) if device else [piece.cell])):
            piece.back_at += _TRIES_AGAIN_IN
            continue
        floor.used_up.remove(piece)
        back = _restore_device(world, device) if device else _restore_explosive(world, piece.cell)
        world.emit(Restocked(back.x, back.y))


def is_occupied(world: World, cell: Cell) -> bool:
    """Whether something solid could not be put there."""
    middle, half = middle_of(cell), TILE / 2
    bodies = [*world.players, *world.npcs_near(middle, half + WIDEST_BODY)]
    return (
        any(max(abs(each.x - middle.x), abs(each.y - middle.y)) < half + each.spec.radius for each in bodies)
        or bool(world.carts_near(middle, half + CART_RADIUS))
        or any(
            abs(item.x - middle.x) <= half and abs(item.y - middle.y) <= half for item in world.floor.items
        )
    )


def _restore_device(world: World, device: DeviceState) -> Place:
    floor, spec, (column, row) = world.floor, DEVICES[device.kind], device.cell
    device.spent, device.health = False, spec.health
    for cell in cells_of(device):
        floor.grid.put(cell, spec.stops)
    if device.kind is Device.URN:
        floor.spills -= {(column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    return device


def _restore_explosive(world: World, cell: Cell) -> Place:
    prop = next(
        each for each in world.plan.props if (each.x, each.y) == centre(cell) and PROPS[each.kind].blast
    )
    world.floor.explosives.append(
        explosive := Explosive(prop.x, prop.y, kind=prop.kind, rotation=prop.rotation)
    )
    world.floor.grid.put(cell, PROPS[prop.kind].stops)
    return explosive

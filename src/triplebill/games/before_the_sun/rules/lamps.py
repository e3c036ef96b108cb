"""Putting lamps out, and lighting them again."""

from triplebill.games.before_the_sun.content.furniture import LightKind
from triplebill.games.before_the_sun.rules.entities import Light
from triplebill.games.before_the_sun.rules.events import LampChanged
from triplebill.games.before_the_sun.rules.state import House, Room, World


def lit_lamps(room: Room) -> list[Light]:
    return [light for light in room.burning if light.kind is LightKind.LAMP]


def put_out(world: World, index: int, lamp: Light) -> None:
    room = world.open_house.rooms[index]
    room.unlit += [place for place, light in enumerate(room.lights) if light is lamp]
    world.emit(LampChanged(index, lamp.x, lamp.y, lit=False))


def lamp_to_light(house: House, index: int) -> Light | None:
    room = house.rooms[index]
    return room.lights[room.unlit[0]] if room.unlit and house.has_power else None


def light_again(world: World, index: int) -> None:
    if lamp := lamp_to_light(world.open_house, index):
        del world.open_house.rooms[index].unlit[0]
        world.emit(LampChanged(index, lamp.x, lamp.y, lit=True))

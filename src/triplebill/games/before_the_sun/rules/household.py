"""Dealing each house its habit and its companions, and giving them their routines."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.space.geometry import Point, bearing
from triplebill.engine.space.grid import centre
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.household import HABITS, PASTIMES, Habit, Pastime
from triplebill.games.before_the_sun.content.modes import DIFFICULTIES
from triplebill.games.before_the_sun.content.plans import COLUMNS, ROWS, Spot
from triplebill.games.before_the_sun.content.prizes import Guard
from triplebill.games.before_the_sun.content.street import HOUSES
from triplebill.games.before_the_sun.content.tiles import RoomKind
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Container, Foe, Stop
from triplebill.games.before_the_sun.rules.placing import (
    ARRIVAL_CLEARANCE,
    clearance,
    in_front_of,
    open_place,
)
from triplebill.games.before_the_sun.rules.prizes import find_prize
from triplebill.games.before_the_sun.rules.routines import can_be_knocked_over
from triplebill.games.before_the_sun.rules.state import House, World
from triplebill.games.before_the_sun.rules.stocking import new_foe

_PETS = FoeKind.CAT, FoeKind.PARROT
_WATCHERS = FoeKind.DOG, FoeKind.GOOSE, FoeKind.BUTLER, FoeKind.LODGER
_STREAM = 15_485_863
"""Keeps this deal apart from the night's other random streams."""
_BUTLERS_ROOMS, _CATS_VICTIMS = 4, 3
_UP_THE_SCREEN = 270


def habit_of(seed: int, number: int) -> Habit:
    """No two sisters have the same, and the first has an easy one."""
    dealt = Rng(seed * _STREAM).shuffled(list(Habit))
    first = next(habit for habit in dealt if HABITS[habit].suits_a_beginner)
    return [first, *(habit for habit in dealt if habit is not first)][(number - 1) % len(dealt)]


def companions_of(seed: int, number: int, guards: Collection[Guard], difficulty: Difficulty) -> list[FoeKind]:
    """They are dealt in turn down the street, so that a night meets them all."""
    rng, spec = Rng(seed * _STREAM + 1), HOUSES[number]
    more = DIFFICULTIES[difficulty].more_watchers if number > 1 else 0
    earlier = [HOUSES[each] for each in range(1, number)]

    def deal(kinds: Sequence[FoeKind], dealt_before: int, count: int) -> list[FoeKind]:
        pack = rng.shuffled(kinds)
        return [pack[(dealt_before + turn) % len(pack)] for turn in range(count)]

    kinds = deal(_PETS, total(each.pets for each in earlier), spec.pets)
    kinds += deal(_WATCHERS, total(each.watchers for each in earlier), spec.watchers + more)
    return [*kinds, FoeKind.DOG] if Guard.DOG in guards and FoeKind.DOG not in kinds else kinds


def move_in(world: World, house: House, habit: Habit, companions: Sequence[FoeKind], rng: Rng) -> None:
    """Nobody begins in the room that Dan comes in by, so a house of one room has no household."""
    if len(house.rooms) < 2:
        return
    planner = _Planner(house, rng)
    if lady := house.resident:
        house.habit = Habit.MIDNIGHT_SNACK if habit is Habit.GLOATER and not house.prize else habit
        _begin(lady, planner.for_her(lady, house.habit))
    for kind in companions:
        routine = planner.for_companion(kind)
        companion = new_foe(world, routine[0].room, Spot(routine[0].x, routine[0].y, kind), doing.Busy())
        house.roamers.append(companion)
        _begin(companion, routine)


def _begin(roamer: Foe, routine: list[Stop]) -> None:
    first = routine[0]
    roamer.routine, roamer.room, roamer.x, roamer.y = routine, first.room, first.x, first.y
    roamer.facing = first.facing
    roamer.controller = doing.Sleeping() if PASTIMES[first.pastime].eyes_shut else doing.Busy()


def _then(stop: Stop, pastime: Pastime, lasts: float) -> Stop:
    """Something else to do in the same place, for so many seconds."""
    return replace(stop, pastime=pastime, ticks=seconds(lasts))


def _stop_at(room: int, place: Point, pastime: Pastime, lasts: float) -> Stop:
    """Facing the middle of the room."""
    x, y = centre((COLUMNS // 2, ROWS // 2))
    return Stop(room, *place, bearing(x - place[0], y - place[1]), pastime, seconds(lasts))


def _stop_by(room: int, container: Container, pastime: Pastime, lasts: float) -> Stop:
    return Stop(room, *in_front_of(container), _UP_THE_SCREEN, pastime, seconds(lasts))


@dataclass
class _Planner:
    """Makes up routines to suit one house. Times are in seconds."""

    house: House
    rng: Rng

    def for_her(self, lady: Foe, habit: Habit) -> list[Stop]:
        bed = _stop_at(lady.room, (lady.x, lady.y), Pastime.SLEEPING, 45)
        match habit:
            case Habit.WIRELESS:
                return [_then(bed, Pastime.SLEEPING, 8), _then(bed, Pastime.WIRELESS, 20)]
            case Habit.KNITTER:
                return [_then(bed, Pastime.NODDING, 12), _then(bed, Pastime.KNITTING, 7)]
            case Habit.MIDNIGHT_SNACK:
                return [bed, self._in(self._spare_room(RoomKind.KITCHEN), Pastime.EATING, 18)]
            case Habit.SLEEPWALKER:
                walk = [self._in(self._next_to(lady.room), Pastime.SLEEPWALKING, 4) for _ in range(2)]
                return [_then(bed, Pastime.SLEEPING, 20), *walk, _then(bed, Pastime.SLEEPWALKING, 1)]
            case Habit.SEANCE:
                return [self._seance()]
            case Habit.GLOATER:
                prize = find_prize(self.house)
                assert prize
                return [_then(bed, Pastime.SLEEPING, 60), _stop_by(*prize, Pastime.GLOATING, 12)]

    def for_companion(self, kind: FoeKind) -> list[Stop]:
        home = self._spare_room()
        match kind:
            case FoeKind.PARROT:
                bedroom = self.house.resident.room if self.house.resident else home
                return [self._in(self._next_to(bedroom), Pastime.PERCHING, 60)]
            case FoeKind.LODGER:
                chair = self._in(home, Pastime.SLEEPING, 3)
                return [chair, _then(chair, Pastime.SNORING, 6)]
            case FoeKind.GOOSE:
                return [self._in(home, Pastime.WATCHING, 4) for _ in range(3)]
            case FoeKind.BUTLER:
                others = [each for each in self.rng.shuffled(range(len(self.house.rooms))) if each != home]
                return [self._in(each, Pastime.WATCHING, 6) for each in [home, *others][:_BUTLERS_ROOMS]]
            case FoeKind.DOG:
                prize = find_prize(self.house) if Guard.DOG in self.house.guards else None
                nap = (
                    _stop_by(*prize, Pastime.SLEEPING, 35) if prize else self._in(home, Pastime.SLEEPING, 35)
                )
                first = self._next_to(nap.room)
                return [nap, *(self._in(each, Pastime.WATCHING, 4) for each in (first, self._next_to(first)))]
        return self._prowl(home)

    def _prowl(self, home: int) -> list[Stop]:
        """The cat's."""
        victims = [
            (index, container)
            for index, room in enumerate(self.house.rooms)
            for container in room.containers
            if can_be_knocked_over(container)
        ]
        routine = [self._in(home, Pastime.WATCHING, 10)]
        for index, container in self.rng.shuffled(victims)[:_CATS_VICTIMS]:
            routine += [_stop_by(index, container, Pastime.PAWING, 3), self._in(index, Pastime.WATCHING, 14)]
        return routine

    def _seance(self) -> Stop:
        """It has raised a ghost."""
        index = self._spare_room(RoomKind.PARLOUR)
        room, place = self.house.rooms[index], open_place(self.house, index, self.rng)
        if clearance(room, place) >= ARRIVAL_CLEARANCE:
            room.ghost_spawns.append(Spot(*place, FoeKind.DRIFTER))
        return self._in(index, Pastime.TRANCE, 70)

    def _in(self, room: int, pastime: Pastime, lasts: float) -> Stop:
        return _stop_at(room, open_place(self.house, room, self.rng), pastime, lasts)

    def _next_to(self, room: int) -> int:
        """Any but the first."""
        return self.rng.pick(
            [door.leads_to for door in self.house.rooms[room].doors if door.leads_to] or [room or 1]
        )

    def _spare_room(self, kind: RoomKind | None = None) -> int:
        """Not the first, and if possible one of that kind, with nobody in it, no prize and no ghost."""
        house = self.house

        def demerit(index: int) -> tuple[bool, ...]:
            room = house.rooms[index]
            return (
                any(each.room == index for each in house.roamers),
                any(each.holds_prize for each in room.containers),
                room.plan.kind is not kind,
                bool(room.ghost_spawns),
            )

        return min(self.rng.shuffled(range(1, len(house.rooms))), key=demerit)

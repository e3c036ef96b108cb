"""What the things in a house set off in each other, and the scent that Dan leaves for a dog."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.foes import FOES, ROUSED, FoeKind
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.household import Pastime, Reaction
from triplebill.games.before_the_sun.content.minds import Purpose, Waking
from triplebill.games.before_the_sun.content.noises import NoiseKind
from triplebill.games.before_the_sun.content.tools import Tool
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Entity, Foe, Gadget, Stop
from triplebill.games.before_the_sun.rules.events import Reacted
from triplebill.games.before_the_sun.rules.gadgets import take_away
from triplebill.games.before_the_sun.rules.hearing import sound_off, wake
from triplebill.games.before_the_sun.rules.lamps import lamp_to_light
from triplebill.games.before_the_sun.rules.moods import is_at_ease, pastime_of
from triplebill.games.before_the_sun.rules.routines import go_back
from triplebill.games.before_the_sun.rules.sight import out_of_reach
from triplebill.games.before_the_sun.rules.state import House, Scent, World
from triplebill.games.before_the_sun.rules.travel import somewhere_near

_THINKS_EVERY = 6  # Ticks.
_SCENT_SPACING, _SCENT_LASTS = tiles(1.5), seconds(18)
_PICKS_UP_SCENT = tiles(1.2)
_SMELLS_HIM, _BUMPS_HIM = tiles(2.2), tiles(0.9)
"""How near to a sleeping dog, and to a sleepwalker, Dan may not come."""
_SNIFFS_OUT = tiles(2.2)
"""A dog whose trail ends this near to a hiding place knows who is in it."""
_NEARNESS_STIRS = 12
"""The unrest that it adds each time that the sleeper thinks."""
_MEAL, _SCRAPS = seconds(20), seconds(10)
_AT_ITS_MOUTH = tiles(1.2)
_SEES_THE_CAT, _FEELS_A_GHOST, _POUNCES = tiles(5), tiles(2.5), tiles(0.6)
_LULL = seconds(12)
_PARROT_LULL = seconds(2.5)
_SNIFFING = seconds(2)


def react(world: World, roamer: Foe) -> None:
    if (world.clock + roamer.id) % _THINKS_EVERY:
        return
    spec, controller = FOES[roamer.kind], roamer.controller
    if isinstance(controller, doing.Sleeping):
        _feel_dan_near(world, roamer)
    if _purpose(roamer) is Purpose.FOOD or isinstance(
        controller, doing.Feeding | doing.Stunned | doing.Striking
    ):
        return
    if (spec.likes_sausages and _go_to_food(world, roamer)) or isinstance(
        controller, doing.Hunting | doing.Rising
    ):
        return
    if spec.hates_cats:
        _see_off_the_cat(world, roamer)
    match roamer.kind:
        case FoeKind.DOG:
            _pick_up_the_scent(world, roamer)
        case FoeKind.CAT:
            _be_a_cat(world, roamer)
        case FoeKind.BUTLER if _purpose(roamer) is Purpose.ROUTINE or isinstance(controller, doing.Busy):
            if lamp := lamp_to_light(world.open_house, roamer.room):
                _send(roamer, Purpose.LAMP, roamer.room, lamp)


def lay_scent(world: World) -> None:
    house, dan = world.open_house, world.dan
    if world.clock % _THINKS_EVERY or FoeKind.DOG not in house.companions:
        return
    house.scent = trail = [each for each in house.scent if house.ticks - each.laid < _SCENT_LASTS]
    if dan.gait is Gait.STILL or out_of_reach(world):
        return
    if not trail or trail[-1].room != dan.room or _gap(dan, trail[-1]) > _SCENT_SPACING:
        trail.append(Scent(dan.room, dan.x, dan.y, house.ticks))


def follow_scent(world: World, dog: Foe) -> None:
    """From one place on the trail to the next. What he has sniffed is gone."""
    house, dan = world.open_house, world.dan
    if (here := _freshest_near(house, dog)) is not None:
        del house.scent[: here + 1]
    hiding = dan.controller
    if isinstance(hiding, doing.Hiding) and dan.room == dog.room and dog.distance_to(dan) < _SNIFFS_OUT:
        hiding.watched = True
        _send(dog, Purpose.SCENT, dan.room, dan)
    elif house.scent:
        _send(dog, Purpose.SCENT, house.scent[0].room, house.scent[0])
        if here is None:
            del house.scent[0]  # He could not get near the last place, and must not try this one for ever.
    else:
        dog.controller = doing.Looking(_SNIFFING)


def begin_meal(world: World, animal: Foe) -> None:
    animal.controller = doing.Feeding(_MEAL if _sausage_at(world.open_house, animal) else _SCRAPS)
    animal.suspicion = animal.unrest = 0


def feed(world: World, animal: Foe, meal: doing.Feeding) -> None:
    """It sees and hears nothing meanwhile."""
    meal.ticks -= 1
    if not meal.ticks:
        if sausage := _sausage_at(world.open_house, animal):
            take_away(world.open_house, sausage)
        animal.lull = _LULL
        go_back(animal)


def echo(world: World, parrot: Foe, breath: doing.Echoing) -> None:
    breath.ticks -= 1
    if not breath.ticks:
        parrot.controller, parrot.lull = doing.Busy(), _PARROT_LULL
        sound_off(world, parrot.room, parrot, parrot.kind, NoiseKind.SQUAWK)


def cover_up(world: World, parrot: Foe) -> None:
    """With a cloth over him he sleeps for good."""
    parrot.controller, parrot.routine, parrot.stop = doing.Sleeping(), [], 0
    world.emit(Reacted(parrot.id, parrot.kind, Reaction.COVERED))


def _purpose(roamer: Foe) -> Purpose | None:
    return roamer.controller.purpose if isinstance(roamer.controller, doing.Going) else None


def _send(roamer: Foe, purpose: Purpose, room: int, to: Entity | Scent | Stop) -> None:
    roamer.controller, roamer.path = doing.Going(purpose, room, to.x, to.y), []


def _gap(entity: Entity, scent: Scent) -> float:
    return math.hypot(scent.x - entity.x, scent.y - entity.y)


def _feel_dan_near(world: World, sleeper: Foe) -> None:
    dan, sleepwalking = world.dan, pastime_of(sleeper) is Pastime.SLEEPWALKING
    within = _SMELLS_HIM if sleeper.kind is FoeKind.DOG else _BUMPS_HIM if sleepwalking else 0
    if sleeper.room == dan.room and sleeper.distance_to(dan) < within and not out_of_reach(world):
        sleeper.unrest += ROUSED if sleepwalking else _NEARNESS_STIRS
        if sleeper.unrest >= ROUSED:
            wake(world, sleeper, Waking.BUMP, doing.Going(Purpose.INVESTIGATE, dan.room, dan.x, dan.y))


def _go_to_food(world: World, animal: Foe) -> bool:
    """A sausage is smelt from the next room. A dog also knows when the larder is open, wherever he is."""
    house = world.open_house
    near = [animal.room, *(door.leads_to for door in house.rooms[animal.room].doors)]
    for gadget in house.gadgets:
        if gadget.kind is Tool.SAUSAGE and gadget.room in near:
            _send(animal, Purpose.FOOD, gadget.room, gadget)
            world.emit(Reacted(animal.id, animal.kind, Reaction.SAUSAGE))
            return True
    may_beg = animal.kind is FoeKind.DOG and is_at_ease(animal) and not animal.lull
    if may_beg and (lady := house.resident) and pastime_of(lady) is Pastime.EATING:
        _send(animal, Purpose.FOOD, lady.room, lady)
        world.emit(Reacted(animal.id, animal.kind, Reaction.BEGS))
        return True
    return False


def _sausage_at(house: House, animal: Foe) -> Gadget | None:
    here = (each for each in house.gadgets if each.kind is Tool.SAUSAGE and each.room == animal.room)
    return next((each for each in here if each.distance_to(animal) < _AT_ITS_MOUTH), None)


def _see_off_the_cat(world: World, animal: Foe) -> None:
    cry = FOES[animal.kind].cry
    for cat in world.open_house.roamers:
        near = cat.kind is FoeKind.CAT and cat.room == animal.room and cat.distance_to(animal) < _SEES_THE_CAT
        if near and cry and not animal.lull and not isinstance(animal.controller, doing.Sleeping):
            animal.lull = _LULL
            sound_off(world, animal.room, animal, animal.kind, cry)
            _send(animal, Purpose.DASH, cat.room, cat)
            world.emit(Reacted(animal.id, animal.kind, Reaction.CAT))
            _bolt(world, cat)


def _be_a_cat(world: World, cat: Foe) -> None:
    house = world.open_house
    for mouse in house.gadgets:
        if mouse.kind is Tool.CLOCKWORK_MOUSE and mouse.room == cat.room:
            if _purpose(cat) is not Purpose.DASH:
                world.emit(Reacted(cat.id, cat.kind, Reaction.MOUSE))
            _send(cat, Purpose.DASH, mouse.room, mouse)
            if cat.distance_to(mouse) < _POUNCES:
                take_away(house, mouse)
                sound_off(world, cat.room, cat, cat.kind, NoiseKind.CRASH)
            return
    haunted = any(each.room == cat.room and each.distance_to(cat) < _FEELS_A_GHOST for each in house.ghosts)
    if haunted and not cat.lull:
        sound_off(world, cat.room, cat, cat.kind, NoiseKind.YOWL)
        _bolt(world, cat)


def _bolt(world: World, cat: Foe) -> None:
    away = somewhere_near(world, cat)
    cat.controller, cat.path, cat.lull = doing.Going(Purpose.DASH, away.room, away.x, away.y), [], _LULL
    world.emit(Reacted(cat.id, cat.kind, Reaction.FRIGHT))


def _pick_up_the_scent(world: World, dog: Foe) -> None:
    has_a_lead = _purpose(dog) in (Purpose.SCENT, Purpose.INVESTIGATE, Purpose.DASH)
    if has_a_lead or isinstance(dog.controller, doing.Sleeping) or dog.suspicion:
        return
    if _freshest_near(world.open_house, dog) is not None:
        world.emit(Reacted(dog.id, dog.kind, Reaction.SCENT))
        follow_scent(world, dog)


def _freshest_near(house: House, dog: Foe) -> int | None:
    near = (
        at
        for at, each in enumerate(house.scent)
        if each.room == dog.room and _gap(dog, each) < _PICKS_UP_SCENT
    )
    return max(near, default=None)

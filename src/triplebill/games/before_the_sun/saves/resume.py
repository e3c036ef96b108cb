"""From a save to a night in play. The open house is as it was saved; later ones come from today's rooms."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from triplebill.engine.save import DamagedSaveError, require
from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.grid import Cell
from triplebill.games.before_the_sun.content.doorways import beyond
from triplebill.games.before_the_sun.content.modes import NightMode
from triplebill.games.before_the_sun.content.plans import Content, Contents, RoomPlan, Spot
from triplebill.games.before_the_sun.levels.loading import load_content
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import (
    Clue,
    Container,
    Dan,
    Drink,
    Exit,
    Foe,
    Gadget,
    Hazard,
    Loot,
    Missile,
    Stop,
)
from triplebill.games.before_the_sun.rules.state import Banished, Card, House, Room, Scent, World
from triplebill.games.before_the_sun.rules.stocking import ensure_loot, new_door
from triplebill.games.before_the_sun.saves import schema
from triplebill.games.before_the_sun.saves.checks import check_night

Kind = TypeVar("Kind")


def resume(saved: schema.SavedNight, setup: Setup) -> World:
    return resume_on(load_content(), saved, setup)


def resume_on(content: Content, saved: schema.SavedNight, setup: Setup) -> World:
    world = World(
        seed=setup.seed,
        difficulty=setup.difficulty,
        mode=NightMode(setup.mode),
        rng=Rng(saved.rng),
        dan=_dan(saved.dan),
        open_house=_house(saved.level, saved.house),
        last_house=saved.last_house,
        indoors=saved.indoors,
        clock=saved.clock,
        banked=saved.banked,
        announced=saved.announced,
        last_id=saved.last_id,
        credit=saved.credit,
        heat=saved.heat,
        cards=[
            Card(each.number, each.haul, each.prize, each.got_prize, each.verdict) for each in saved.cards
        ],
    )
    check_night(world)
    ensure_loot(world, world.open_house)
    return world.with_content(content.including(room.plan for room in world.open_house.rooms))


def _house(number: int, saved: schema.SavedHouse) -> House:
    places = [room.place for room in saved.rooms]
    return House(
        number=number,
        name=saved.name,
        rooms=[_room(room, places) for room in saved.rooms],
        roamers=[_foe(foe) for foe in saved.roamers],
        ghosts=[_foe(foe) for foe in saved.ghosts],
        missiles=[_missile(missile) for missile in saved.missiles],
        police_due=saved.police_due,
        ticks=saved.ticks,
        habit=saved.habit,
        prize=saved.prize,
        guards=list(saved.guards),
        prize_open=saved.prize_open,
        clues_found=list(saved.clues_found),
        line_cut=saved.line_cut,
        tips=list(saved.tips),
        heat=saved.heat,
        witnesses=list(saved.witnesses),
        verdict=saved.verdict,
        gadgets=[_gadget(each) for each in saved.gadgets],
        scent=[Scent(each.room, each.x, each.y, each.laid) for each in saved.scent],
        banished=[Banished(Spot(each.x, each.y, each.kind), each.ticks) for each in saved.banished],
    )


def _gadget(saved: schema.SavedGadget) -> Gadget:
    running = None if saved.angle is None else doing.Scurrying(saved.angle)
    return Gadget(kind=saved.kind, room=saved.room, x=saved.x, y=saved.y, age=saved.age, controller=running)


def _room(saved: schema.SavedRoom, places: Sequence[Cell]) -> Room:
    room = Room.bare(_plan(saved.plan), saved.place)
    require(all(beyond(saved.place, side) in places for side in saved.doors), "a door to nowhere")
    room.doors = [new_door(side, places.index(beyond(saved.place, side))) for side in saved.doors]
    room.exits = [Exit(kind=each.kind, x=each.x, y=each.y, bolts=each.bolts) for each in saved.exits]
    room.containers = [_container(each) for each in saved.containers]
    room.hazards = [
        Hazard(kind=each.kind, x=each.x, y=each.y, underfoot=each.underfoot) for each in saved.hazards
    ]
    room.loot = [Loot(kind=each.kind, x=each.x, y=each.y) for each in saved.loot]
    room.drinks = [Drink(kind=each.kind, x=each.x, y=each.y) for each in saved.drinks]
    room.ghost_spawns = list(_spots(saved.ghost_spawns))
    room.clues = [Clue(kind=each.kind, x=each.x, y=each.y) for each in saved.clues]
    room.seen, room.unlit = saved.seen, list(saved.unlit)
    return room


def _plan(saved: schema.SavedPlan) -> RoomPlan:
    return RoomPlan(
        name=saved.name,
        kind=saved.kind,
        ground=_tiles(saved.ground),
        walls=_tiles(saved.walls),
        doors=tuple(saved.doors),
        exits=_spots(saved.exits),
        containers=_spots(saved.containers),
        blanks=tuple(saved.blanks),
        fixtures=_spots(saved.fixtures),
        hazards=_spots(saved.hazards),
        lights=_spots(saved.lights),
        ghosts=_spots(saved.ghosts),
        sleepers=_spots(saved.sleepers),
        always=tuple(saved.always),
        contents=tuple(
            Contents(each.x, each.y, each.item, each.power_up, each.refreshment, each.guard)
            for each in saved.contents
        ),
    )


def _tiles(saved: schema.SavedTiles[Kind]) -> tuple[Kind, ...]:
    legend, text = dict(zip(schema.LEGEND_LETTERS, saved.legend, strict=False)), "".join(saved.rows)
    require(legend.keys() >= set(text), "a tile that is not in its legend")
    return tuple(legend[letter] for letter in text)


def _spots(saved: Iterable[schema.SavedSpot[Kind]]) -> tuple[Spot[Kind], ...]:
    return tuple(Spot(each.x, each.y, each.kind) for each in saved)


def _container(saved: schema.SavedContainer) -> Container:
    return Container(
        kind=saved.kind,
        x=saved.x,
        y=saved.y,
        item=saved.item,
        power_up=saved.power_up,
        refreshment=saved.refreshment,
        alarmed=saved.alarmed,
        progress=saved.progress,
        locked_by=saved.locked_by,
        oiled=saved.oiled,
    )


def _dan(saved: schema.SavedDan) -> Dan:
    return Dan(
        id=0,
        room=saved.room,
        x=saved.x,
        y=saved.y,
        facing=saved.facing,
        gait=saved.gait,
        stride=saved.stride,
        health=saved.health,
        cooldown=saved.cooldown,
        invulnerable=saved.invulnerable,
        controller=_dans_controller(saved),
        sack=list(saved.sack),
        chosen=saved.chosen,
        power_ups=list(saved.power_ups),
        held=frozenset(saved.held),
        tilted=saved.tilted,
        tools=dict(saved.tools),
        chosen_tool=saved.chosen_tool,
    )


def _dans_controller(saved: schema.SavedDan) -> doing.DanController:
    match saved.doing:
        case None:
            return doing.PlayerControl()
        case schema.SavedSearch() as search:
            return doing.Searching(search.container)
        case schema.SavedHide() as hide:
            return doing.Hiding(hide.container, hide.watched)
        case schema.SavedPeep() as peep:
            return doing.Peeping(peep.side)
        case schema.SavedDoorway() as door:
            return doing.DoorTransition(
                door.side, door.came_from, doing.PlayerControl(), door.phase, door.ticks
            )


def _foe(saved: schema.SavedFoe) -> Foe:
    task = _task(saved.doing) if saved.doing else None
    return Foe(
        id=saved.id,
        kind=saved.kind,
        room=saved.room,
        x=saved.x,
        y=saved.y,
        facing=saved.facing,
        gait=saved.gait,
        stride=saved.stride,
        health=saved.health,
        cooldown=saved.cooldown,
        controller=_paused(saved.pause, task) if saved.pause else task,
        home=saved.home,
        unrest=saved.unrest,
        suspicion=saved.suspicion,
        will_phone=saved.will_phone,
        patience=saved.patience,
        stun_immunity=saved.stun_immunity,
        path=list(saved.path),
        giveaway=saved.giveaway,
        stop=saved.stop,
        stayed=saved.stayed,
        lull=saved.lull,
        routine=[
            Stop(each.room, each.x, each.y, each.facing, each.pastime, each.ticks) for each in saved.routine
        ],
    )


def _task(saved: schema.SavedTask) -> doing.FoeController:
    match saved:
        case schema.SavedSleep():
            return doing.Sleeping()
        case schema.SavedPastime():
            return doing.Busy()
        case schema.SavedMeal():
            return doing.Feeding(saved.ticks)
        case schema.SavedEcho():
            return doing.Echoing(saved.ticks)
        case schema.SavedErrand():
            return doing.Going(saved.purpose, saved.room, saved.x, saved.y)
        case schema.SavedLook():
            return doing.Looking(saved.ticks)
        case schema.SavedHunt():
            return doing.Hunting(saved.room, saved.x, saved.y, saved.ticks, saved.unseen)
        case schema.SavedCall():
            return doing.Phoning(saved.ticks)
        case schema.SavedHaunt():
            return doing.Haunting(saved.x, saved.y)


def _paused(pause: schema.SavedPause, task: doing.FoeController | None) -> doing.FoeController:
    if pause.kind is schema.PauseKind.RISING and isinstance(task, doing.Going):
        return doing.Rising(pause.ticks, task)
    if pause.kind is schema.PauseKind.STRIKING and isinstance(task, doing.Hunting | doing.Haunting):
        return doing.Striking(pause.ticks, task)
    if pause.kind is schema.PauseKind.STUNNED and isinstance(
        task, doing.Hunting | doing.Haunting | doing.Looking
    ):
        return doing.Stunned(pause.ticks, task)
    raise DamagedSaveError("a pause before the wrong task")


def _missile(saved: schema.SavedMissile) -> Missile:
    flight = doing.Flying(saved.dx, saved.dy, saved.ticks, saved.lasts)
    return Missile(kind=saved.kind, item=saved.item, x=saved.x, y=saved.y, controller=flight)

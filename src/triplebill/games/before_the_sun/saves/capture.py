"""From a night in play to its save."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.plans import COLUMNS, RoomPlan
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Container, Dan, Foe, Gadget, Missile
from triplebill.games.before_the_sun.rules.state import House, Room, World
from triplebill.games.before_the_sun.saves import schema

Kind = TypeVar("Kind", covariant=True)
Tile = TypeVar("Tile")


class _Placed(Protocol[Kind]):
    @property
    def kind(self) -> Kind: ...
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...


def capture(world: World) -> schema.SavedNight | None:
    """Death is final, so a night that is over leaves nothing to go back to."""
    if world.outcome != "playing":
        return None
    return schema.SavedNight(
        level=world.level,
        last_house=world.last_house,
        announced=world.announced,
        indoors=world.indoors,
        clock=world.clock,
        banked=world.banked,
        rng=world.rng.state,
        last_id=world.last_id,
        dan=_dan(world.dan),
        house=_house(world.open_house),
        credit=world.credit,
        heat=world.heat,
        cards=[
            schema.SavedCard(each.number, each.haul, each.prize, each.got_prize, each.verdict)
            for each in world.cards
        ],
    )


def _house(house: House) -> schema.SavedHouse:
    return schema.SavedHouse(
        name=house.name,
        rooms=[_room(room) for room in house.rooms],
        roamers=[_foe(foe) for foe in house.roamers],
        ghosts=[_foe(foe) for foe in house.ghosts],
        missiles=[_missile(missile) for missile in house.missiles],
        police_due=house.police_due,
        ticks=house.ticks,
        habit=house.habit,
        prize=house.prize,
        guards=list(house.guards),
        prize_open=house.prize_open,
        clues_found=list(house.clues_found),
        line_cut=house.line_cut,
        tips=list(house.tips),
        heat=house.heat,
        witnesses=list(house.witnesses),
        verdict=house.verdict,
        gadgets=[_gadget(each) for each in house.gadgets],
        scent=[schema.SavedScent(each.room, each.x, each.y, each.laid) for each in house.scent],
        banished=[
            schema.SavedBanished(each.spot.kind, each.spot.x, each.spot.y, each.ticks)
            for each in house.banished
        ],
    )


def _gadget(gadget: Gadget) -> schema.SavedGadget:
    angle = gadget.controller.angle if gadget.controller else None
    return schema.SavedGadget(gadget.kind, gadget.room, gadget.x, gadget.y, gadget.age, angle)


def _room(room: Room) -> schema.SavedRoom:
    return schema.SavedRoom(
        plan=_plan(room.plan),
        place=room.place,
        doors=[door.side for door in room.doors],
        exits=[schema.SavedExit(each.kind, each.x, each.y, each.bolts) for each in room.exits],
        containers=[_container(each) for each in room.containers],
        hazards=[schema.SavedHazard(each.kind, each.x, each.y, each.underfoot) for each in room.hazards],
        loot=_spots(room.loot),
        drinks=_spots(room.drinks),
        ghost_spawns=_spots(room.ghost_spawns),
        seen=room.seen,
        clues=_spots(room.clues),
        unlit=list(room.unlit),
    )


def _plan(plan: RoomPlan) -> schema.SavedPlan:
    return schema.SavedPlan(
        name=plan.name,
        kind=plan.kind,
        ground=_tiles(plan.ground),
        walls=_tiles(plan.walls),
        doors=list(plan.doors),
        exits=_spots(plan.exits),
        containers=_spots(plan.containers),
        blanks=list(plan.blanks),
        fixtures=_spots(plan.fixtures),
        hazards=_spots(plan.hazards),
        lights=_spots(plan.lights),
        ghosts=_spots(plan.ghosts),
        sleepers=_spots(plan.sleepers),
        always=list(plan.always),
        contents=[
            schema.SavedContents(each.x, each.y, each.item, each.power_up, each.refreshment, each.guard)
            for each in plan.contents
        ],
    )


def _tiles(tiles: Sequence[Tile]) -> schema.SavedTiles[Tile]:
    letters = dict(zip(dict.fromkeys(tiles), schema.LEGEND_LETTERS, strict=False))
    text = "".join([letters[tile] for tile in tiles])
    return schema.SavedTiles(list(letters), [text[at : at + COLUMNS] for at in range(0, len(text), COLUMNS)])


def _spots(things: Iterable[_Placed[Kind]]) -> list[schema.SavedSpot[Kind]]:
    return [schema.SavedSpot(thing.kind, thing.x, thing.y) for thing in things]


def _container(container: Container) -> schema.SavedContainer:
    return schema.SavedContainer(
        kind=container.kind,
        x=container.x,
        y=container.y,
        item=container.item,
        power_up=container.power_up,
        refreshment=container.refreshment,
        alarmed=container.alarmed,
        progress=container.progress,
        locked_by=container.locked_by,
        oiled=container.oiled,
    )


def _dan(dan: Dan) -> schema.SavedDan:
    return schema.SavedDan(
        room=dan.room,
        x=dan.x,
        y=dan.y,
        facing=dan.facing,
        gait=dan.gait,
        stride=dan.stride,
        health=dan.health,
        cooldown=dan.cooldown,
        invulnerable=dan.invulnerable,
        doing=_dans_doing(dan.controller),
        sack=list(dan.sack),
        chosen=dan.chosen,
        power_ups=list(dan.power_ups),
        held=[action for action in Action if action in dan.held],
        tilted=dan.tilted,
        tools=dict(dan.tools),
        chosen_tool=dan.chosen_tool,
    )


def _dans_doing(
    controller: doing.DanController,
) -> schema.SavedSearch | schema.SavedHide | schema.SavedPeep | schema.SavedDoorway | None:
    match controller:
        case doing.PlayerControl():
            return None
        case doing.Searching():
            return schema.SavedSearch(controller.container)
        case doing.Hiding():
            return schema.SavedHide(controller.container, controller.watched)
        case doing.Peeping():
            return schema.SavedPeep(controller.side)
        case doing.DoorTransition():
            return schema.SavedDoorway(
                controller.side, controller.came_from, controller.phase, controller.ticks
            )


def _foe(foe: Foe) -> schema.SavedFoe:
    return schema.SavedFoe(
        id=foe.id,
        kind=foe.kind,
        room=foe.room,
        x=foe.x,
        y=foe.y,
        facing=foe.facing,
        gait=foe.gait,
        stride=foe.stride,
        health=foe.health,
        cooldown=foe.cooldown,
        doing=_task(foe.controller) if foe.controller else None,
        pause=_pause(foe.controller),
        home=foe.home,
        unrest=foe.unrest,
        suspicion=foe.suspicion,
        will_phone=foe.will_phone,
        patience=foe.patience,
        stun_immunity=foe.stun_immunity,
        path=list(foe.path),
        giveaway=foe.giveaway,
        stop=foe.stop,
        stayed=foe.stayed,
        lull=foe.lull,
        routine=[
            schema.SavedStop(each.room, each.x, each.y, each.facing, each.pastime, each.ticks)
            for each in foe.routine
        ],
    )


def _task(controller: doing.FoeController) -> schema.SavedTask:
    match controller:
        case doing.Sleeping():
            return schema.SavedSleep()
        case doing.Busy():
            return schema.SavedPastime()
        case doing.Feeding():
            return schema.SavedMeal(controller.ticks)
        case doing.Echoing():
            return schema.SavedEcho(controller.ticks)
        case doing.Going():
            return schema.SavedErrand(controller.purpose, controller.room, controller.x, controller.y)
        case doing.Looking():
            return schema.SavedLook(controller.ticks)
        case doing.Hunting():
            return schema.SavedHunt(
                controller.room, controller.x, controller.y, controller.ticks, controller.unseen
            )
        case doing.Phoning():
            return schema.SavedCall(controller.ticks)
        case doing.Haunting():
            return schema.SavedHaunt(controller.x, controller.y)
        case doing.Rising() | doing.Striking() | doing.Stunned():
            return _task(controller.then)


def _pause(controller: doing.FoeController | None) -> schema.SavedPause | None:
    match controller:
        case doing.Rising():
            return schema.SavedPause(schema.PauseKind.RISING, controller.ticks)
        case doing.Striking():
            return schema.SavedPause(schema.PauseKind.STRIKING, controller.ticks)
        case doing.Stunned():
            return schema.SavedPause(schema.PauseKind.STUNNED, controller.ticks)
    return None


def _missile(missile: Missile) -> schema.SavedMissile:
    flight = missile.controller
    return schema.SavedMissile(
        missile.kind, missile.item, missile.x, missile.y, flight.dx, flight.dy, flight.ticks, flight.lasts
    )

"""Formations that do more than march: dives, shapes, fresh waves, and the bat."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import capped, clamp
from triplebill.games.zombie_wizards.content.arena import BACK, FRONT, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.difficulty import DIFFICULTY
from triplebill.games.zombie_wizards.content.dungeon import door_places
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.manoeuvres import (
    BAT_RADIUS,
    BATS_A_CHAMBER,
    DIVE_SPEED,
    DIVE_WARNING,
    HELD_FOR,
    MANOEUVRE_EVERY,
    Manoeuvre,
)
from triplebill.games.zombie_wizards.content.missiles import MISSILES
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.units import per_second
from triplebill.games.zombie_wizards.content.wizards import WIZARDS, wizard_health
from triplebill.games.zombie_wizards.rules.damage import Blow, hurt
from triplebill.games.zombie_wizards.rules.events import Manoeuvred, Swooped, WaveArrived
from triplebill.games.zombie_wizards.rules.formation import is_stuck, place_in_formation, take_shape
from triplebill.games.zombie_wizards.rules.spawn import spawn_wizard
from triplebill.games.zombie_wizards.rules.state import Bat, Dive, Formation, Wizard, World
from triplebill.games.zombie_wizards.rules.targeting import target_of

_FILE_IN_EVERY = seconds(0.16)
_WAVE_LULL = seconds(1.5)
_RETURN_SPEED = per_second(330)
_DIVER_REACH = 0.75
"""The share of his radius that hurts."""
_COLUMN = 30
_PINCER_GAP, _PINCER_DELAY = 110, seconds(0.7)
_CHARGE_STAGGER = seconds(0.2)
_BAT_SPEED = per_second(150)
_AMBUSH_HURRIES = 0.5


def update_manoeuvres(world: World) -> None:
    room, chamber = world.room, world.chamber
    formation = room.formation
    if formation.to_come:
        _file_in(world)
    elif formation.shape:
        formation.shaped_for += 1
        if formation.shaped_for >= HELD_FOR[formation.shape]:
            formation.shape = None
    elif chamber.manoeuvres and room.wizards:
        room.manoeuvre_in -= 1
        if room.manoeuvre_in <= 0:
            make(world, chamber.manoeuvres[room.manoeuvres_made % len(chamber.manoeuvres)])
    for wizard in room.wizards:
        if wizard.dive and not is_stuck(wizard):
            _dive(world, wizard, wizard.dive)
    if bat := room.bat:
        bat.x += bat.heading * _BAT_SPEED
        room.bat = bat if LEFT - BAT_RADIUS <= bat.x <= RIGHT + BAT_RADIUS else None


def make(world: World, manoeuvre: Manoeuvre) -> None:
    """One that cannot be made just now loses its turn."""
    room = world.room
    room.manoeuvres_made += 1
    hurry = _AMBUSH_HURRIES if room.side_room else 1
    room.manoeuvre_in = round(MANOEUVRE_EVERY * hurry * DIFFICULTY[world.difficulty].lull)
    if manoeuvre in HELD_FOR:
        made = take_shape(world, manoeuvre)
    elif manoeuvre is Manoeuvre.BAT:
        made = _release_bat(world)
    else:
        made = _send_divers(world, manoeuvre)
    if made:
        world.emit(Manoeuvred(manoeuvre))


def call_next_wave(world: World) -> bool:
    """Once a wave is slain. False if it was the last."""
    room, waves = world.room, world.waves
    if room.wave + 1 >= len(waves):
        return False
    room.wave += 1
    room.formation = Formation(strength=len(waves[room.wave]), to_come=len(waves[room.wave]))
    room.lull, room.manoeuvre_in = _WAVE_LULL, MANOEUVRE_EVERY
    world.emit(WaveArrived(room.wave + 1))
    return True


def _file_in(world: World) -> None:
    """The front rank comes first, each by the nearer door. The last of every other wave brings a flask."""
    room = world.room
    if room.ticks % _FILE_IN_EVERY:
        return
    room.formation.to_come -= 1
    school, slot, row = world.waves[room.wave][room.formation.to_come]
    wizard = spawn_wizard(world, school, slot, row, wizard_health(world.level))
    wizard.x, wizard.y = min(door_places(len(world.ways_on())), key=lambda x: abs(x - slot[0])), BACK
    is_due = not (room.formation.to_come or room.side_room or room.wave % 2)
    wizard.has_flask = wizard.drops_potion = is_due and not DIFFICULTY[world.difficulty].potions_are_scarce


def _release_bat(world: World) -> bool:
    room = world.room
    if room.bat or room.bats_seen >= BATS_A_CHAMBER:
        return False
    room.bats_seen += 1
    room.bat = world.rng.pick((Bat(LEFT, 1), Bat(RIGHT, -1)))
    return True


def _send_divers(world: World, manoeuvre: Manoeuvre) -> bool:
    """Only those who march dive, and dark wizards stay back, where a mirror can reach them."""
    able = [
        it
        for it in world.room.wizards
        if it.marches
        and not (it.dive or it.casting or it.is_decoy or is_stuck(it) or WIZARDS[it.school].uses_voodoo)
    ]
    if not able:
        return False
    able.sort(key=lambda it: it.x)
    leader = world.rng.pick(able)
    target = target_of(world, leader)
    if manoeuvre is Manoeuvre.CHARGE:
        above = min(able, key=lambda it: abs(it.x - target.x))
        column = sorted((it for it in able if abs(it.x - above.x) < _COLUMN), key=lambda it: -it.y)
        for place, wizard in enumerate(column):
            wizard.dive = Dive(wizard.x, FRONT, DIVE_WARNING + _CHARGE_STAGGER * place)
    elif manoeuvre is Manoeuvre.PINCER:
        able[len(able) // 2].dive = Dive(target.x, target.y, DIVE_WARNING + _PINCER_DELAY)
        for wizard, side in ((able[0], -1), (able[-1], 1)):
            wizard.dive = Dive(clamp(target.x + side * _PINCER_GAP, LEFT, RIGHT), target.y, DIVE_WARNING)
    else:
        leader.dive = Dive(target.x, target.y, DIVE_WARNING)
    return True


def _dive(world: World, wizard: Wizard, dive: Dive) -> None:
    if dive.warning:
        dive.warning -= 1
        if not dive.warning:
            world.emit(Swooped(wizard.x, wizard.y))
    elif dive.is_returning:
        if _fly_to(wizard, *place_in_formation(world, wizard), _RETURN_SPEED):
            wizard.dive = None
    else:
        dive.is_returning = _fly_to(wizard, dive.x, dive.y, DIVE_SPEED * DIFFICULTY[world.difficulty].speed)
        blow = Blow(wizard.source, Cause.DIVE, MISSILES[WIZARDS[wizard.school].bolt].damage)
        for body in world.opponents(friendly=False):
            touching = (
                math.hypot(body.x - wizard.x, body.y - wizard.y) < body.radius + wizard.radius * _DIVER_REACH
            )
            if touching and Effect.DASHING not in body.effects:
                hurt(world, body, blow)
                dive.is_returning = True


def _fly_to(wizard: Wizard, x: float, y: float, speed: float) -> bool:
    """Says whether he is there."""
    arrives = math.hypot(x - wizard.x, y - wizard.y) <= speed
    dx, dy = capped(x - wizard.x, y - wizard.y, speed)
    wizard.x, wizard.y = (x, y) if arrives else (wizard.x + dx, wizard.y + dy)
    return arrives

"""Teaches each control when it is first needed, in the player's own keys."""

from collections.abc import Sequence

from triplebill.engine.draw.hints import Hint
from triplebill.engine.input.wording import ByDevice
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Event
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.modes import InnocentMode
from triplebill.games.post_office.content.weapons import WEAPONS, Weapon
from triplebill.games.post_office.rules.directions import destination
from triplebill.games.post_office.rules.events import HelpedUp, TookAim
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.state import World, place_of
from triplebill.games.post_office.view.camera import guided
from triplebill.games.post_office.view.hud import in_boss_fight

_WALKED = tiles(3)
_FIRST_HINT_READ = seconds(5)
_WELL_ON_SCREEN = -60
_FEW_BULLETS = 30
_MAP_HINT_AFTER = seconds(20)
_LAST_FLOOR_FOR_ROCKETS = WEAPONS[Weapon.ROCKET_LAUNCHER].found_on + 1


def _on_first_floor(world: World) -> bool:
    return world.level == world.content.lowest


def _playing(world: World) -> bool:
    return bool(world.standing) and not (world.floor.card or world.floor.offers)


def _one_needs_help(world: World) -> bool:
    return _playing(world) and len(world.standing) < len(world.in_play)


def _has_walked(world: World, _: Sequence[Event]) -> bool:
    walked = guided(world).distance_to(place_of(world.plan.start)) > _WALKED
    return not _on_first_floor(world) or (walked and _has_read_how_to_walk(world))


def _has_read_how_to_walk(world: World) -> bool:
    return world.floor.tally.ticks >= _FIRST_HINT_READ


def _boss_met(world: World, _: Sequence[Event]) -> bool:
    return world.floor.boss is not None and world.floor.boss.met and _on_first_floor(world)


def _enemy_ahead(world: World, _: Sequence[Event]) -> bool:
    return (
        _on_first_floor(world)
        and _has_read_how_to_walk(world)
        and any(on_screen(world.middle, each, _WELL_ON_SCREEN) for each in world.floor.enemies)
    )


def _aimed_at(world: World, events: Sequence[Event]) -> bool:
    return any(isinstance(event, TookAim) for event in events) and _on_first_floor(world)


def _staff_in_panic(world: World, _: Sequence[Event]) -> bool:
    return (
        _on_first_floor(world)
        and _has_read_how_to_walk(world)
        and any(
            each.mode is not InnocentMode.WORKING and on_screen(world.middle, each)
            for each in world.floor.innocents
        )
    )


def _short_of_bullets(world: World, _: Sequence[Event]) -> bool:
    return _on_first_floor(world) and guided(world).ammo[Weapon.HANDGUN] < _FEW_BULLETS


def _some_way_in(world: World, _: Sequence[Event]) -> bool:
    return world.floor.tally.ticks > _MAP_HINT_AFTER and _on_first_floor(world)


def _has_no_dots(world: World) -> bool:
    return world.floor.elevator_tried and destination(world, guided(world)) is None


def _new_to_rockets(world: World, _: Sequence[Event]) -> bool:
    return world.level <= _LAST_FLOOR_FOR_ROCKETS and Weapon.ROCKET_LAUNCHER in guided(world).weapons


def _rockets_are_put_away(world: World) -> bool:
    player = guided(world)
    return (
        _playing(world)
        and player.weapon is not Weapon.ROCKET_LAUNCHER
        and player.ammo[Weapon.ROCKET_LAUNCHER] > 0
    )


HINTS: Sequence[Hint[World]] = [
    Hint(
        ByDevice(
            "{forward back left right} walk and turn, or {north west south east} and the mouse",
            half="{north west south east} walk and aim",
            pad="[L-stick] walks and [R-stick] aims",
            touch="Drag on the left to walk",
        ),
        due=lambda world, _: _playing(world),
        until=_has_walked,
    ),
    Hint(
        "Stand by your partner to help them up",
        due=lambda world, _: _one_needs_help(world),
        until=lambda _, events: any(isinstance(event, HelpedUp) and not event.alone for event in events),
    ),
    Hint(
        "You share a screen. Keep pulling, and whoever is behind is forwarded",
        due=lambda world, _: world.floor.strain > 0,
        true_while=_playing,
    ),
    Hint(
        "While the boss fires at one of you, a shot in its back breaks its shield",
        due=lambda world, _: len(world.standing) > 1 and in_boss_fight(world) and not _on_first_floor(world),
        true_while=in_boss_fight,
    ),
    Hint(
        "The boss is somewhere else. Search the dark parts of the map",
        due=lambda world, _: _has_no_dots(world),
        until=lambda _world, _events: False,  # It is needed on any floor where it is due.
        true_while=_playing,
    ),
    Hint(
        "Dodge the boss's big attack, then fire while the shield is down",
        due=_boss_met,
        true_while=lambda world: _playing(world) and world.floor.boss is not None,
    ),
    Hint(
        ByDevice("Soldiers! {fire} fires", touch="Soldiers! Drag on the right to aim and fire"),
        due=_enemy_ahead,
        true_while=_playing,
    ),
    Hint(
        ByDevice(
            "Hold {strafe} with {left right} to sidestep the pink shots",
            half="Hold {strafe} to keep your aim while you sidestep",
            mouse="Sidestep the pink shots",
            pad="Sidestep the pink shots",
            touch="Sidestep the pink shots",
        ),
        due=_aimed_at,
        true_while=_playing,
    ),
    Hint(
        "The staff are unarmed. Spare them all for a bonus",
        due=_staff_in_panic,
        true_while=lambda world: _playing(world) and not world.floor.tally.harmed,
    ),
    Hint(
        ByDevice(
            "{weapon-1} takes the hammer, which needs no ammunition",
            pad="{previous-weapon next-weapon} change weapon. The hammer never runs out",
            touch="Tap the hammer, which needs no ammunition",
        ),
        due=_short_of_bullets,
        true_while=lambda world: _playing(world) and guided(world).weapon is not Weapon.HAMMER,
    ),
    Hint(
        ByDevice(
            "The gold dots on the map show the way. Hold {map} to enlarge it",
            touch="The gold dots on the map show the way. Hold it to enlarge it",
        ),
        due=_some_way_in,
        true_while=lambda world: _playing(world) and not _has_no_dots(world),
    ),
    Hint(
        ByDevice(
            "{weapon-5} takes the rocket launcher. Stand well back",
            pad="{previous-weapon next-weapon} find the rocket launcher. Stand well back",
            touch="Tap the rocket launcher to take it. Stand well back",
        ),
        due=_new_to_rockets,
        true_while=_rockets_are_put_away,
    ),
]

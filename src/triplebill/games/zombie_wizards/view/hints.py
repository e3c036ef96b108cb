"""What the game teaches, and when. A lesson is learnt by doing the thing, not by pressing its button."""

from collections.abc import Callable, Sequence

from triplebill.engine.draw.hints import Hint
from triplebill.engine.input.wording import ByDevice, Words
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Event
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.weapons import WEAPONS, Weapon
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.rules.events import (
    Collected,
    Dashed,
    Drank,
    Fired,
    SpentCharge,
    SwitchedSchool,
)
from triplebill.games.zombie_wizards.rules.inventory import why_no_charge, why_no_potion
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.view.seat import SEAT, viewer

Test = Callable[[World, Sequence[Event]], bool]

NEWCOMERS = {
    2: "Ice wizards: a hit freezes you to the spot.",
    3: "Fire wizards: a hit goes on burning. Step out of a beam's line.",
    4: "Magic wizards jump about, and not all of them are real.",
    5: "Dark wizards. Think before you shoot.",
    6: "Fire and ice together. Do not get frozen in a beam.",
    7: "Earth wizards: keep off the red marks on the floor.",
    8: "Water wizards: dash to shed a fish, and find the gap in a wave.",
    9: "Every kind at once. The horned ones still use voodoo.",
    10: "His minions keep up his ward. When it falls, shoot past Donny.",
}
"""What each level brings."""
MIRROR_HINTS = {
    1: "Voodoo! A third of what you do to a dark wizard comes back to you.",
    3: "Their own bolts would hurt them far more than yours do.",
    6: "Hold your fire. Stand just behind a mirror, and let them shoot.",
    10: "Don't shoot dark wizards! Put a mirror between you and the one who is aiming.",
}
"""By how many times the player has suffered backlash."""
_MIRROR_HINT_LINGERS = seconds(5)
_SCHOOL_LESSON_ENDS = seconds(13)
_WALKING = 2
"""Pixels a tick."""
_PRIZES_POINTED_OUT = 2


def _never(world: World, events: Sequence[Event]) -> bool:
    """As an `until`, this makes a hint show whenever it is due."""
    return False


def _fighting(world: World) -> bool:
    return world.room.scene is Scene.FIGHT and not viewer(world).is_down


def _first_fight(world: World) -> bool:
    return world.level == 1 and _fighting(world)


def _did(kind: type[Dashed | SpentCharge | SwitchedSchool]) -> Test:
    return lambda _, events: SEAT in [event.seat for event in events if isinstance(event, kind)]


def _drank_or_fired(kind: type[Drank | Fired]) -> Test:
    return lambda world, events: any(isinstance(it, kind) and it.who == viewer(world).id for it in events)


def _newcomers(level: int, words: str) -> Hint[World]:
    return Hint(
        words,
        due=lambda world, _: world.level == level,
        true_while=lambda world: _fighting(world) and not viewer(world).backlashes,
    )


def _mirrors(backlashes: int, words: str) -> Hint[World]:
    def due(world: World, _: Sequence[Event]) -> bool:
        player = viewer(world)
        return (
            player.backlashes >= backlashes
            and world.room.ticks - player.last_backlash_at < _MIRROR_HINT_LINGERS
        )

    def dark_wizards_stand(world: World) -> bool:
        return _fighting(world) and any(WIZARDS[it.school].uses_voodoo for it in world.room.wizards)

    return Hint(words, due, until=_never, true_while=dark_wizards_stand)


def _phase(number: int, words: str) -> Hint[World]:
    return Hint(
        words,
        due=lambda world, _: world.room.boss is not None and world.room.boss.phase + 1 == number,
        true_while=_fighting,
    )


def _new_weapon(weapon: Weapon) -> Hint[World]:
    what = f"{WEAPONS[weapon].title}: {WEAPONS[weapon].does}."
    return Hint(
        ByDevice(f"{what} {{next-weapon}} changes weapon", touch=f"{what} Tap it below to change weapon"),
        due=lambda _, events: any(
            isinstance(event, Collected) and event.weapon is weapon and event.seat == SEAT for event in events
        ),
        true_while=lambda world: world.room.side_room is not None,
    )


def _prize(room: SideRoom, words: Words) -> Hint[World]:
    return Hint(
        words,
        due=lambda world, _: world.room.side_room is room and len(world.route) <= _PRIZES_POINTED_OUT,
        until=_never,
        true_while=lambda world: bool(world.room.loot),
    )


def _could_drink(world: World) -> bool:
    return world.room.scene in (Scene.FIGHT, Scene.CLEARED) and not (
        viewer(world).is_down or why_no_potion(viewer(world))
    )


HINTS: Sequence[Hint[World]] = (
    *(_newcomers(level, words) for level, words in NEWCOMERS.items()),
    _phase(2, "He regenerates. Fire stops that."),
    _phase(3, "He puts the lights out. Watch for red."),
    Hint(
        "A frozen wizard is proof against your shots until he thaws.",
        due=lambda world, _: any(it.effects and Effect.FROZEN in it.effects for it in world.room.foes()),
        true_while=_fighting,
    ),
    *(_new_weapon(weapon) for weapon, spec in WEAPONS.items() if spec.usual_from > 1),
    *(_mirrors(backlashes, words) for backlashes, words in reversed(MIRROR_HINTS.items())),
    Hint(
        ByDevice("{up left down right} to move", touch="Drag on the left to move"),
        due=lambda world, _: _first_fight(world),
        until=lambda world, _: abs(viewer(world).dx) + abs(viewer(world).dy) > _WALKING,
    ),
    Hint(
        ByDevice("{fire} shoots", touch="The {fire} button shoots"),
        due=lambda world, _: _first_fight(world),
        until=_drank_or_fired(Fired),
    ),
    Hint(
        ByDevice("{potion} drinks a potion", touch="Tap the potion below to drink it"),
        due=lambda world, _: 2 * viewer(world).health <= viewer(world).max_health,
        until=_drank_or_fired(Drank),
        true_while=_could_drink,
    ),
    Hint(
        "Shoot the orb from below to take its magic",
        due=lambda world, _: world.room.orb is not None,
        until=_never,
        true_while=lambda world: _first_fight(world) or world.room.scene is Scene.CLEARED,
    ),
    Hint(
        ByDevice("{dash} dashes through danger", touch="The {dash} button takes you through danger"),
        due=lambda world, _: _first_fight(world) and world.room.fallen > 1,
        until=_did(Dashed),
    ),
    Hint(
        ByDevice("{shield} raises a shield", touch="Tap the shield below to raise it"),
        due=lambda world, _: _first_fight(world) and world.room.fallen > 4,
        until=_did(SpentCharge),
        true_while=lambda world: not why_no_charge(world, viewer(world)),
    ),
    Hint(
        "Walk up through either door",
        due=lambda world, _: world.level == 1 and bool(world.room.doors),
        until=_never,
    ),
    _prize(SideRoom.CHEST, "Walk up to the chest"),
    _prize(SideRoom.SHRINE, "Walk up to the shrine"),
    Hint(
        ByDevice(
            "{previous-school next-school} to change school", touch="Tap an emblem below to change school"
        ),
        due=lambda world, _: world.room.ticks < _SCHOOL_LESSON_ENDS and world.level <= 4,
        until=_did(SwitchedSchool),
        true_while=lambda world: _fighting(world) and len(viewer(world).inventory.schools()) > 1,
    ),
)

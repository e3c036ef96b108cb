"""What the game teaches, and when. A lesson is learnt by doing the thing, not by pressing its button."""

from collections.abc import Callable, Sequence

from triplebill.engine.draw.hints import Hint
from triplebill.engine.input.wording import ByDevice, Words
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Event
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.manoeuvres import Manoeuvre
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.wares import WeaponWare
from triplebill.games.zombie_wizards.content.weapons import WEAPONS, Weapon
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.events import (
    ChangedStance,
    Dashed,
    Drank,
    Fired,
    Manoeuvred,
    Shrugged,
    SpentCharge,
    SwitchedSchool,
    Took,
)
from triplebill.games.zombie_wizards.rules.inventory import why_no_charge, why_no_potion
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.view.seat import SEAT, viewer

Test = Callable[[World, Sequence[Event]], bool]

NEWCOMERS = {
    School.ICE: "Ice wizards: a hit freezes you to the spot.",
    School.FIRE: "Fire wizards: a hit goes on burning. They fear ice.",
    School.MAGIC: "Magic wizards jump about, and not all of them are real.",
    School.DARK: "Dark wizards. Think before you shoot.",
    School.EARTH: "Earth wizards: keep off the red marks. They fear magic.",
    School.WATER: "Water wizards: dash to shed a fish, and find the gap in a wave.",
}
"""Shown on the level where each is first met."""
MANOEUVRES = {
    Manoeuvre.DIVE: "A diver! Step out of his red lane.",
    Manoeuvre.BAT: "Shoot the bat for its purse.",
    Manoeuvre.CHARGE: "A whole column is charging. Step aside.",
    Manoeuvre.PINCER: "A pincer! Stand still for two, and then move for the third.",
}
"""The others need no words."""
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
_SHIELD_TAUGHT_ON = 2
"""The level. The first has enough to teach."""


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


def _saw(kind: type[Event]) -> Test:
    return lambda _, events: any(isinstance(event, kind) for event in events)


def _manoeuvre(manoeuvre: Manoeuvre, words: str) -> Hint[World]:
    return Hint(
        words, lambda _, events: bool(events) and Manoeuvred(manoeuvre) in events, true_while=_fighting
    )


def _newcomers(school: School, words: str) -> Hint[World]:
    return Hint(
        words,
        due=lambda world, _: world.level == SCHOOLS[school].first_met and school in world.chamber.schools(),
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
            isinstance(event, Took) and event.ware == WeaponWare(weapon) for event in events
        ),
        true_while=lambda world: world.room.side_room is not None,
    )


def _prize(room: SideRoom, words: Words) -> Hint[World]:
    return Hint(
        words,
        due=lambda world, _: world.room.side_room is room and world.route.count(room) == 1,
        until=_never,
        true_while=lambda world: bool(world.room.loot or world.room.deadline),
    )


def _could_drink(world: World) -> bool:
    return world.room.scene in (Scene.FIGHT, Scene.CLEARED) and not (
        viewer(world).is_down or why_no_potion(viewer(world))
    )


HINTS: Sequence[Hint[World]] = (
    *(_newcomers(school, words) for school, words in NEWCOMERS.items()),
    *(_manoeuvre(manoeuvre, words) for manoeuvre, words in MANOEUVRES.items()),
    Hint(
        "That is his beam. Next time he will aim it at you: get out of the red.",
        due=lambda world, _: any(zone.kind is ZoneKind.WARNING_SHOT for zone in world.room.zones),
        true_while=_fighting,
    ),
    _phase(1, "His minions keep up his ward. When it falls, shoot past Donny."),
    Hint("A wizard shrugs off shots of his own school. Try another.", _saw(Shrugged), true_while=_fighting),
    Hint(
        "A new school, and a new fear: it is shown beside the bar.", _saw(ChangedStance), true_while=_fighting
    ),
    Hint(
        "Schools react. Hit a burning wizard with ice, or a chilled one with fire.",
        due=lambda world, _: (
            not world.discovered
            and School.FIRE in viewer(world).inventory.learnt
            and world.room.fallen > 2
            and not world.room.orb_has_dropped
        ),
        true_while=lambda world: _fighting(world) and School.DARK not in world.chamber.schools(),
    ),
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
        due=lambda world, _: world.level == _SHIELD_TAUGHT_ON and _fighting(world) and world.room.fallen > 6,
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
    _prize(SideRoom.TRACE, "Donny's paw prints! Follow them before the scent fades"),
    _prize(SideRoom.TRAP_RUN, "Reach the prizes in time. A blade sends you back"),
    Hint(
        "Stand at a pedestal to see what it holds", lambda world, _: bool(world.room.offers), until=_saw(Took)
    ),
    Hint(
        ByDevice("{spell-1} casts a spell", touch="The round buttons cast your spells"),
        due=lambda world, _: world.level <= _SHIELD_TAUGHT_ON and bool(viewer(world).inventory.spells()),
        until=lambda world, _: viewer(world).spells_cast > 0,
        true_while=_fighting,
    ),
    Hint(
        ByDevice(
            "Hold {wheel} and steer to choose a school",
            touch="Hold the school below, and steer to choose another",
        ),
        due=lambda world, _: world.room.ticks < _SCHOOL_LESSON_ENDS and 3 <= world.level <= 4,
        until=_did(SwitchedSchool),
        true_while=lambda world: _fighting(world) and len(viewer(world).inventory.schools()) > 1,
    ),
    Hint(
        ByDevice("{book} opens your spell book", touch="Tap the book below to read it"),
        due=lambda world, _: (
            bool(world.discovered) and world.room.scene is Scene.CLEARED and world.level <= 6
        ),
        until=lambda world, _: viewer(world).is_reading,
    ),
)

"""What the game teaches, and when. A lesson is learnt by doing the thing, not by pressing its button."""

from collections.abc import Callable, Sequence
from itertools import chain

from triplebill.engine.draw.hints import Hint
from triplebill.engine.input.wording import ByDevice, Words
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Event
from triplebill.games.zombie_wizards.content.arena import GROUND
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
    HelpedUp,
    Manoeuvred,
    Shrugged,
    SpentCharge,
    SwitchedSchool,
    Took,
)
from triplebill.games.zombie_wizards.rules.inventory import why_no_charge, why_no_potion
from triplebill.games.zombie_wizards.rules.rescue import can_help
from triplebill.games.zombie_wizards.rules.state import Player, World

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
_SHRUGS = "A wizard shrugs off shots of his own school."
_MIRROR_HINT_LINGERS = seconds(5)
_SCHOOL_LESSON_ENDS = seconds(13)
_TOO_NEAR = GROUND - 80
_WALKING = 2
"""Pixels a tick."""
_SHIELD_TAUGHT_ON = 2
"""The level. The first has enough to teach."""


def is_nearly_overrun(world: World) -> bool:
    return any(wizard.y > _TOO_NEAR and not wizard.dive for wizard in world.room.wizards)


def _never(world: World, events: Sequence[Event]) -> bool:
    """As an `until`, this makes a hint show whenever it is due."""
    return False


def _fighting(world: World) -> bool:
    return world.room.scene is Scene.FIGHT and world.outcome == "playing"


def _did(seat: int, kind: type[Dashed | SpentCharge | SwitchedSchool | Took]) -> Test:
    return lambda _, events: seat in [event.seat for event in events if isinstance(event, kind)]


def _drank_or_fired(seat: int, kind: type[Drank | Fired]) -> Test:
    return lambda world, events: any(
        isinstance(it, kind) and it.who == world.players[seat].id for it in events
    )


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
        true_while=lambda world: _fighting(world) and not any(it.backlashes for it in world.players),
    )


def _mirrors(seat: int, backlashes: int, words: str) -> Hint[World]:
    def due(world: World, _: Sequence[Event]) -> bool:
        player = world.players[seat]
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
    )


def _prize(room: SideRoom, words: Words) -> Hint[World]:
    return Hint(
        words,
        due=lambda world, _: world.room.side_room is room and world.route.count(room) == 1,
        until=_never,
        true_while=lambda world: bool(world.room.loot or world.room.deadline),
    )


def _could_drink(world: World, player: Player) -> bool:
    return world.room.scene in (Scene.FIGHT, Scene.CLEARED) and not (player.is_down or why_no_potion(player))


_NEWS: Sequence[Hint[World]] = (
    *(_newcomers(school, words) for school, words in NEWCOMERS.items()),
    *(_manoeuvre(manoeuvre, words) for manoeuvre, words in MANOEUVRES.items()),
    Hint(
        "That is his beam. Next time he will aim it at you: get out of the red.",
        due=lambda world, _: any(zone.kind is ZoneKind.WARNING_SHOT for zone in world.room.zones),
        true_while=_fighting,
    ),
    _phase(1, "His minions keep up his ward. When it falls, shoot past Donny."),
    Hint(
        "If they march over the line, you lose. Slay the nearest first!",
        due=lambda world, _: is_nearly_overrun(world),
        true_while=_fighting,
    ),
    Hint(
        ByDevice(
            f"{_SHRUGS} {{next-school}} changes school", touch=f"{_SHRUGS} Hold the school below to change"
        ),
        _saw(Shrugged),
        true_while=_fighting,
    ),
    Hint(
        "A lieutenant's fear changes with their school. Look beside the bar.",
        _saw(ChangedStance),
        true_while=_fighting,
    ),
    Hint(
        "Schools react. Hit a burning wizard with ice, or a chilled one with fire.",
        due=lambda world, _: (
            not world.discovered
            and any(School.FIRE in it.inventory.learnt for it in world.players)
            and world.room.fallen > 2
            and not world.room.orb_has_dropped
        ),
        true_while=lambda world: _fighting(world) and School.DARK not in world.chamber.schools(),
    ),
    Hint(
        "Play a duet: one of you marks a wizard, and the other sets it off, for more.",
        due=lambda world, _: world.for_two and bool(world.discovered) and world.room.fallen > 2,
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
)


def hints_for(seats: Sequence[int]) -> list[Hint[World]]:
    """For the people in these seats. A lesson stands until each has learnt it, whatever a bot does."""
    return [*_NEWS, *chain.from_iterable(zip(*map(_lessons, seats), strict=True))]


def _lessons(seat: int) -> Sequence[Hint[World]]:
    def me(world: World) -> Player:
        return world.players[seat]

    def fighting(world: World) -> bool:
        return _fighting(world) and not me(world).is_down

    def first_fight(world: World) -> bool:
        return world.level == 1 and fighting(world)

    return (
        *(_mirrors(seat, backlashes, words) for backlashes, words in reversed(MIRROR_HINTS.items())),
        Hint(
            "Stand by your partner to help them up, for half of your health",
            due=lambda world, _: any(it.is_down for it in world.players) and can_help(me(world)),
            until=_saw(HelpedUp),
            true_while=fighting,
        ),
        Hint(
            ByDevice("{up left down right} to move", touch="Drag on the left to move"),
            due=lambda world, _: first_fight(world),
            until=lambda world, _: abs(me(world).dx) + abs(me(world).dy) > _WALKING,
        ),
        Hint(
            ByDevice("{fire} shoots", touch="The {fire} button shoots"),
            due=lambda world, _: first_fight(world),
            until=_drank_or_fired(seat, Fired),
        ),
        Hint(
            ByDevice("{potion} drinks a potion", touch="Tap the potion below to drink it"),
            due=lambda world, _: 2 * me(world).health <= me(world).max_health,
            until=_drank_or_fired(seat, Drank),
            true_while=lambda world: _could_drink(world, me(world)),
        ),
        Hint(
            "Shoot the orb from below to take its magic",
            due=lambda world, _: world.room.orb is not None,
            until=_never,
            true_while=lambda world: first_fight(world) or world.room.scene is Scene.CLEARED,
        ),
        Hint(
            ByDevice("{dash} dashes through danger", touch="The {dash} button takes you through danger"),
            due=lambda world, _: first_fight(world) and world.room.fallen > 1,
            until=_did(seat, Dashed),
        ),
        Hint(
            ByDevice("{shield} raises a shield", touch="Tap the shield below to raise it"),
            due=lambda world, _: (
                world.level == _SHIELD_TAUGHT_ON and fighting(world) and world.room.fallen > 6
            ),
            until=_did(seat, SpentCharge),
            true_while=lambda world: not why_no_charge(world, me(world)),
        ),
        Hint(
            "Go through one door together",
            due=lambda world, _: world.for_two and world.level == 1 and bool(world.room.doors),
            until=_never,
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
            "Stand at a pedestal to see what it holds",
            lambda world, _: any(seat in offer.seats for offer in world.room.offers),
            until=_did(seat, Took),
        ),
        Hint(
            ByDevice("{spell-1} casts a spell", touch="The round buttons cast your spells"),
            due=lambda world, _: world.level <= _SHIELD_TAUGHT_ON and bool(me(world).inventory.spells()),
            until=lambda world, _: me(world).spells_cast > 0,
            true_while=fighting,
        ),
        Hint(
            ByDevice(
                "Hold {wheel} and steer to choose a school",
                touch="Hold the school below, and steer to choose another",
            ),
            due=lambda world, _: world.room.ticks < _SCHOOL_LESSON_ENDS and 3 <= world.level <= 4,
            until=_did(seat, SwitchedSchool),
            true_while=lambda world: fighting(world) and len(me(world).inventory.schools()) > 1,
        ),
        Hint(
            ByDevice("{book} opens your spell book", touch="Tap the book below to read it"),
            due=lambda world, _: (
                bool(world.discovered) and world.room.scene is Scene.CLEARED and world.level <= 6
            ),
            until=lambda world, _: me(world).is_reading,
        ),
    )

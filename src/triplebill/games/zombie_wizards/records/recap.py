"""The story of a finished game of Zombie Wizards."""

from collections import Counter

from triplebill.engine.records.medals import Moment
from triplebill.engine.records.spec import Carried, Recap, counted
from triplebill.engine.sim.events import Damage
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.lieutenants import LIEUTENANTS
from triplebill.games.zombie_wizards.content.reasons import Cause, Defeat
from triplebill.games.zombie_wizards.content.relics import RELICS
from triplebill.games.zombie_wizards.content.rooms import SIDE_ROOMS
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.content.weapons import WEAPONS
from triplebill.games.zombie_wizards.records.stats import Stat
from triplebill.games.zombie_wizards.rules.state import Inventory, World


def recap(at: Moment[World]) -> Recap:
    builds = [_build(player.inventory) for player in at.world.players]
    return Recap(_route(at.world), builds, _ending(at))


def _route(world: World) -> str:
    visits = Counter(SIDE_ROOMS[room].title for room in world.route).items()
    rooms = ", ".join(title if times == 1 else f"{title} x{times}" for title, times in visits)
    return f"By way of: {rooms}." if rooms else f"As far as {world.chamber.name}."


def _build(inventory: Inventory) -> list[Carried]:
    return [
        *(Carried(f"emblem-{school}", f"{SCHOOLS[school].title} mastery") for school in inventory.mastered),
        *(Carried(f"relic-{relic}", RELICS[relic].title) for relic in inventory.relics),
        *(Carried(f"weapon-{weapon}", WEAPONS[weapon].title) for weapon in inventory.weapons),
    ]


def _ending(at: Moment[World]) -> str:
    if at.won:
        return f"Donny bit the grandmaster, after {counted(at.in_game(Stat.WIZARDS), 'wizard')} had fallen."
    if at.world.room.defeat is Defeat.OVERRUN:
        return "The wizards reached your ground."
    if at.world.room.defeat is Defeat.DONNY_FAINTED:
        return "Donny took one shot too many, and fainted."
    blows = [it for it in at.events if isinstance(it, Damage) and it.target == ActorKind.PLAYER]
    if not blows:
        return "You fell."
    if blows[-1].cause == Cause.BACKLASH:
        return "Your own shots came back on you, by voodoo."
    cause = blows[-1].cause
    thing = "flames" if cause in (Cause.BURNING, Cause.SINGED) else cause.replace("-", " ")
    return f"Felled by {_attacker(ActorKind(blows[-1].source))}'s {thing}."


def _attacker(kind: ActorKind) -> str:
    if kind in LIEUTENANTS:
        return LIEUTENANTS[kind].title
    if kind is ActorKind.BOSS:
        return "the grandmaster"
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind.replace('-', ' ')}"

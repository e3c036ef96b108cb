"""The story of a finished game of Post Office."""

from collections.abc import Mapping

from triplebill.engine.records.medals import Moment
from triplebill.engine.records.spec import Carried, Recap, counted
from triplebill.engine.sim.events import Damage
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.bosses import BOSSES
from triplebill.games.post_office.content.perks import PERKS
from triplebill.games.post_office.content.weapons import WEAPONS, Weapon
from triplebill.games.post_office.levels.overtime import OVERTIME
from triplebill.games.post_office.records.stats import Stat
from triplebill.games.post_office.rules.state import Player, World

_ATTACKERS: Mapping[str, str] = {
    BodyKind.SOLDIER: "a soldier",
    BodyKind.RIOT_GUARD: "a riot guard",
    BodyKind.GUARD_DOG: "a guard dog",
    BodyKind.SUPERVISOR: "a supervisor",
    BodyKind.DRONE: "a drone",
    BodyKind.SNIPER: "a sniper",
    BodyKind.TURRET: "a turret",
}
_DEEDS = {
    Stat.ENEMIES: ("enemy beaten", "enemies beaten"),
    Stat.JOBS: ("job done", "jobs done"),
    Stat.SECRETS: ("secret found", "secrets found"),
}


def recap(at: Moment[World]) -> Recap:
    world, splits = at.world, at.stats.splits
    has_first = splits and at.setup.mode != OVERTIME and world.content.has(splits[0].level)
    first = world.content.plan(splits[0].level).name if has_first else ""
    where = f"From {first} to {world.plan.name}" if first and first != world.plan.name else world.plan.name
    deeds = [counted(number, *words) for stat, words in _DEEDS.items() if (number := at.in_game(stat))]
    route = f"{where}: {', '.join(deeds)}." if deeds else f"{where}."
    return Recap(route, [_build(player) for player in world.players], _ending(at))


def _build(player: Player) -> list[Carried]:
    weapons = [Carried(f"icon-{weapon}", WEAPONS[weapon].name) for weapon in player.weapons]
    return [*(Carried(f"perk-{perk}", PERKS[perk].name) for perk in player.perks), *weapons]


def _ending(at: Moment[World]) -> str:
    if at.won:
        lost = at.in_game(Stat.LIVES_LOST)
        began = at.stats.splits[0].level if at.stats.splits else at.world.level
        when = "on the way" if began == at.world.content.lowest else f"from floor {began} on"
        return f"Delivered, with {counted(lost, 'life', 'lives') if lost else 'no life'} lost {when}."
    blows = [it for it in at.events if isinstance(it, Damage) and it.target == BodyKind.PLAYER]
    if not blows:
        return "Out of lives."
    blow = blows[-1]
    if blow.source in _ATTACKERS:
        return f"Stopped by {_ATTACKERS[blow.source]}."
    if blow.source == BodyKind.BOSS:
        boss = at.world.floor.boss
        left = f", who had {-(-100 * boss.health // boss.max_health)}% left" if boss else ""
        return f"Stopped by {BOSSES[at.world.plan.boss.kind].name}{left}."
    own = ", which you set off yourself" if blow.source == BodyKind.PLAYER else ""
    return f"Stopped by the {_thing(blow.cause)}{own}."


def _thing(cause: str) -> str:
    """Without the weapon that set it off."""
    for weapon in Weapon:
        cause = cause.removeprefix(f"{weapon}-")
    return cause.replace("-", " ")

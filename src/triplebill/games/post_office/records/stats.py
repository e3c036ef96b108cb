"""What is counted in a game of Post Office, for its medals and its totals."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from triplebill.engine.sim.events import Damage, Event
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.weapons import GUNS, Weapon
from triplebill.games.post_office.rules import events as happened
from triplebill.games.post_office.rules.state import TOP_MULTIPLIER, World


class Stat(StrEnum):
    """The values are stored."""

    SHOTS = "shots"
    ENEMIES = "enemies"
    """Beaten, by anyone or anything. A boss is not one."""
    AT_THE_TOP = "at-the-top"
    """Those of them who were beaten with the multiplier at its highest."""
    BOSSES = "bosses"
    BY_SCENERY = "by-scenery"
    BY_HAMMER = "by-hammer"
    BY_HANDGUN = "by-handgun"
    BY_SHOTGUN = "by-shotgun"
    BY_MACHINE_GUN = "by-machine-gun"
    BY_ROCKET = "by-rocket"
    HITS_TAKEN = "hits-taken"
    LIVES_LOST = "lives-lost"
    STAFF_HARMED = "staff-harmed"
    SWATS = "swats"
    SHIELDS_BROKEN = "shields-broken"
    JOBS = "jobs"
    SECRETS = "secrets"


TOTALS: Mapping[str, str] = {
    Stat.ENEMIES: "Enemies beaten",
    Stat.BOSSES: "Bosses beaten",
    Stat.SHOTS: "Shots fired",
    Stat.JOBS: "Jobs done",
    Stat.SECRETS: "Secrets found",
    Stat.LIVES_LOST: "Lives lost",
}
BY_WEAPON: Mapping[str, Stat] = {
    Weapon.HAMMER: Stat.BY_HAMMER,
    Weapon.HANDGUN: Stat.BY_HANDGUN,
    Weapon.SHOTGUN: Stat.BY_SHOTGUN,
    Weapon.MACHINE_GUN: Stat.BY_MACHINE_GUN,
    Weapon.ROCKET_LAUNCHER: Stat.BY_ROCKET,
}
_SET_OFF_BY = ("", *(f"{weapon}-" for weapon in Weapon))
_BY_CAUSE: Mapping[str, Stat] = {
    **{weapon + thing: Stat.BY_SCENERY for weapon in _SET_OFF_BY for thing in (*Device, *Prop)},
    **BY_WEAPON,
}
_BY_EVENT: Mapping[type[Event], Stat] = {
    happened.LifeLost: Stat.LIVES_LOST,
    happened.InnocentHarmed: Stat.STAFF_HARMED,
    happened.Swatted: Stat.SWATS,
    happened.ShieldBroken: Stat.SHIELDS_BROKEN,
    happened.JobDone: Stat.JOBS,
    happened.SecretFound: Stat.SECRETS,
}


def count(world: World, events: Sequence[Event]) -> Iterator[Stat]:
    last_blows: dict[int, Damage] = {}
    for event in events:
        match event:
            case Damage(target=BodyKind.PLAYER):
                yield Stat.HITS_TAKEN
            case Damage():
                last_blows[event.who] = event
            case happened.Fired(source=BodyKind.PLAYER) if event.weapon in GUNS:
                yield Stat.SHOTS
            case happened.Beaten(target=BodyKind.BOSS):
                yield Stat.BOSSES
            case happened.Beaten() if event.target in ENEMIES:
                yield Stat.ENEMIES
                if any(player.multiplier == TOP_MULTIPLIER for player in world.players):
                    yield Stat.AT_THE_TOP
                is_players_doing = event.source in (BodyKind.PLAYER, None)
                if is_players_doing and (means := _BY_CAUSE.get(last_blows[event.who].cause)):
                    yield means
            case _ if type(event) in _BY_EVENT:
                yield _BY_EVENT[type(event)]

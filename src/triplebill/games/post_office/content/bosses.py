"""The ten bosses, and how any of them grows with the floor that it is put on."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.signatures import Signature
from triplebill.games.post_office.content.weapons import Weapon


class BossKind(StrEnum):
    """In the order of their usual floors."""

    DOORMAN = "doorman"
    POSTMASTER = "postmaster"
    OPERATOR = "operator"
    CHEF = "chef"
    ARCHIVIST = "archivist"
    SYSADMIN = "sysadmin"
    LAWYER = "lawyer"
    SCIENTIST = "scientist"
    GOLFER = "golfer"
    CHAIRMAN = "chairman"


@dataclass(frozen=True, kw_only=True)
class BossSpec:
    name: str
    job: str
    greeting: str
    signature: Signature
    cry: str
    """Shouted as the signature attack is wound up."""
    rally: str
    """Shouted as the second phase begins."""
    trick: Device
    """What its arena gives a player to break its shield with."""
    tip: str
    """Teaches that."""
    trick_pays: float = 1.5
    """What a broken shield lets through, against being winded. An easy trick pays less."""
    volleys: int = 2
    """From its gun, between signature attacks."""


# fmt: off
BOSSES: Mapping[BossKind, BossSpec] = {
    BossKind.DOORMAN: BossSpec(
        name="Sergeant Turnstile", job="Head of Security", greeting="Deliveries round the back!",
        signature=Signature.CHARGE, cry="Out you go!", rally="Lockdown!",
        trick=Device.MAIL_CART, tip="Send a mail cart into him, or let him charge a wall",
    ),
    BossKind.POSTMASTER: BossSpec(
        name="Frank Stamp", job="Mailroom Supervisor", greeting="That's not been franked.",
        signature=Signature.PARCELS, cry="Return to sender!", rally="Second post!",
        trick=Device.PRESS, tip="Get him under a press: a switch turns the belts", trick_pays=1.2, volleys=3,
    ),
    BossKind.OPERATOR: BossSpec(
        name="Holly Holdplease", job="Customer Care", greeting="Your call is unimportant to us.",
        signature=Signature.RING_TONES, cry="Please hold!", rally="Let me transfer you!",
        trick=Device.TELEPHONE, tip="Ring a telephone, and hit her as she answers it",
    ),
    BossKind.CHEF: BossSpec(
        name="Chef Gristle", job="Catering Manager", greeting="No outside food!",
        signature=Signature.SOUP, cry="Soup of the day!", rally="Second helpings!",
        trick=Device.URN, tip="Burst an urn on him, or hit him on a puddle", trick_pays=1.1, volleys=3,
    ),
    BossKind.ARCHIVIST: BossSpec(
        name="Miss Dewey", job="Keeper of Records", greeting="You are overdue.",
        signature=Signature.INDEX_CARDS, cry="Shhhh!", rally="I said QUIET!",
        trick=Device.STACK, tip="Topple a stack on to her", trick_pays=2.2,
    ),
    BossKind.SYSADMIN: BossSpec(
        name="Root", job="Systems Administrator", greeting="Have you raised a ticket?",
        signature=Signature.LASER, cry="Access denied!", rally="Rebooting in unsafe mode!",
        trick=Device.BREAKER, tip="Hit the breaker, and his shield goes out too", trick_pays=1.15,
    ),
    BossKind.LAWYER: BossSpec(
        name="Sue Yu", job="General Counsel", greeting="Cease. Also, desist.",
        signature=Signature.SUBPOENAS, cry="You've been served!", rally="I'll see you on appeal!",
        trick=Device.RED_TAPE, tip="Push her into red tape, or lead a subpoena back", trick_pays=2,
    ),
    BossKind.SCIENTIST: BossSpec(
        name="Doctor Bunsen", job="Research and Detonation", greeting="Ah, a volunteer.",
        signature=Signature.BUBBLES, cry="For science!", rally="Double the dose!",
        trick=Device.LASER, tip="Push him into a laser beam", volleys=1,
    ),
    BossKind.GOLFER: BossSpec(
        name="Chip Bogey", job="Executive Vice President", greeting="Let's take this offline.",
        signature=Signature.GOLF_BALLS, cry="Fore!", rally="I'm taking a mulligan!",
        trick=Device.MIRROR, tip="Bank a shot into him off a mirror", trick_pays=1.1,
    ),
    BossKind.CHAIRMAN: BossSpec(
        name="The Chairman", job="Owner of Everything", greeting="I never sign anything.",
        signature=Signature.TAKEOVER, cry="Hostile takeover!", rally="Too big to fail!",
        trick=Device.SEARCHLIGHT, tip="Gunfire draws the searchlight. Lead it on to him",
    ),
}
# fmt: on
AIMS_AHEAD_FROM = 2
SECOND_PHASE_FROM = CALLS_EVERYONE_FROM = 3
"""The lowest floor for each. Lower bosses are joined only by those who have seen a player."""
ARENA = tiles(9)
"""From a boss's post. Whatever is used up within this comes back."""
SHOVE_RADIUS = tiles(2.6)
PUTS_UP_WITH = seconds(0.35)
"""Of a player standing close, before it shoves. It puts up with no hammer blow."""
HAMMER_WAKES = 4
"""A hammer blow brings a boss round: it uses up this many times as much of an opening as it deals."""
_ARMED_UP_TO = ((2, Weapon.HANDGUN), (4, Weapon.SHOTGUN), (7, Weapon.MACHINE_GUN))


def usual_boss(floor: int) -> BossKind:
    return list(BossKind)[(floor - 1) % len(BossKind)]


def boss_gun(floor: int) -> Weapon:
    return next((gun for highest, gun in _ARMED_UP_TO if floor <= highest), Weapon.ROCKET_LAUNCHER)


def opening_allowance(floor: int) -> int:
    """The health that a winded boss loses before raising its shield again, which is what paces a fight."""
    return 100 + 13 * floor


def boss_pace(floor: int) -> float:
    """How much faster than the first boss it walks and gets ready."""
    return min(1 + 0.05 * (floor - 1), 1.8)

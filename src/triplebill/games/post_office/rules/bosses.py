"""The ten bosses, and how any of them grows with the floor that it is put on."""

from dataclasses import dataclass
from typing import Literal

from triplebill.engine.sim.clock import seconds
from triplebill.games.post_office.rules.weapons import HANDGUN, MACHINE_GUN, ROCKET_LAUNCHER, SHOTGUN, Weapon

Tell = Literal["lane", "wedge", "ring", "overhead"]
"""The shape that a signature attack is announced with."""


@dataclass(frozen=True)
class Character:
    name: str
    job: str
    greeting: str
    signature: str
    cry: str
    """Shouted as the signature attack is wound up."""
    tell: Tell
    lasts: int


# fmt: off
BOSSES = {
    "doorman": Character("Sergeant Turnstile", "Head of Security", "Deliveries round the back!",
                         "charge", "Out you go!", "lane", seconds(0.7)),
    "postmaster": Character("Frank Stamp", "Mailroom Supervisor", "That's not been franked.",
                            "parcels", "Return to sender!", "overhead", seconds(1.9)),
    "operator": Character("Holly Holdplease", "Customer Care", "Your call is unimportant to us.",
                          "ring-tones", "Please hold!", "ring", seconds(2)),
    "chef": Character("Chef Gristle", "Catering Manager", "No outside food!",
                      "soup", "Soup of the day!", "overhead", seconds(2)),
    "archivist": Character("Miss Dewey", "Keeper of Records", "You are overdue.",
                           "index-cards", "Shhhh!", "wedge", seconds(2.2)),
    "sysadmin": Character("Root", "Systems Administrator", "Have you raised a ticket?",
                          "laser", "Access denied!", "wedge", seconds(1.1)),
    "lawyer": Character("Sue Yu", "General Counsel", "Cease. Also, desist.",
                        "subpoenas", "You've been served!", "ring", seconds(2.2)),
    "scientist": Character("Doctor Bunsen", "Research and Detonation", "Ah, a volunteer.",
                           "bubbles", "For science!", "ring", seconds(2.8)),
    "golfer": Character("Chip Bogey", "Executive Vice President", "Let's take this offline.",
                        "golf-balls", "Fore!", "wedge", seconds(2.4)),
    "chairman": Character("The Chairman", "Owner of Everything", "I never sign anything.",
                          "takeover", "Hostile takeover!", "ring", seconds(3.4)),
}
# fmt: on
_ARMED_UP_TO = ((2, HANDGUN), (4, SHOTGUN), (7, MACHINE_GUN))


def usual_boss(floor: int) -> str:
    return list(BOSSES)[(floor - 1) % len(BOSSES)]


def boss_health(floor: int) -> int:
    return 100 + 150 * (floor - 1)


def boss_weapon(floor: int) -> Weapon:
    return next((weapon for highest, weapon in _ARMED_UP_TO if floor <= highest), ROCKET_LAUNCHER)


def opening_allowance(floor: int) -> int:
    """The health that a winded boss loses before raising its shield again, which is what paces a fight."""
    return 100 + 13 * floor


def boss_pace(floor: int) -> float:
    """How much faster than the first boss it walks and gets ready."""
    return min(1 + 0.05 * (floor - 1), 1.8)

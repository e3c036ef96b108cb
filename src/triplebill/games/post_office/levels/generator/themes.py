"""Which mechanics a floor is built round, and what each of its rooms is for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle

from triplebill.engine.sim.rng import Rng
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.levels.generator import styles
from triplebill.games.post_office.levels.generator.rooms import Layout, Role
from triplebill.games.post_office.levels.generator.styles import Style


@dataclass(frozen=True)
class Theme:
    style: Style
    floor_names: Sequence[str]


THEMES: Mapping[Device, Theme] = {
    Device.MAIL_CART: Theme(styles.POST_ROOM, ("Goods inward", "Returns", "Stationery")),
    Device.PRESS: Theme(styles.POST_ROOM, ("Fulfilment", "Packing", "Press office")),
    Device.TELEPHONE: Theme(styles.CUBICLES, ("Telesales", "Cold calling", "Customer retention")),
    Device.URN: Theme(styles.CANTEEN, ("Hospitality", "Test kitchen", "Staff canteen")),
    Device.STACK: Theme(styles.ARCHIVE, ("Records", "Deep filing", "Audit")),
    Device.BREAKER: Theme(styles.SERVERS, ("Data mining", "Legacy systems", "Tech support")),
    Device.RED_TAPE: Theme(styles.CHAMBERS, ("Compliance", "Procurement", "Planning permission")),
    Device.LASER: Theme(styles.LABORATORY, ("Product testing", "Skunkworks", "Health and safety")),
    Device.MIRROR: Theme(styles.SUITE, ("Public relations", "Brand image", "Upper management")),
    Device.SEARCHLIGHT: Theme(styles.GARDEN, ("Sky garden", "Away day", "Talent spotting")),
}
"""By mechanic. Each is the trick of one boss."""
_SECOND_MECHANIC_FROM = 3
_PLAIN_HALLS = styles.OFFICE, styles.MEETING_ROOM, styles.CUBICLES
_SIDE_ROOMS = styles.TOILETS, styles.STAFF_ROOM, styles.MEETING_ROOM, styles.OFFICE, styles.ARCHIVE
_FIXED = {Role.START: styles.RECEPTION, Role.CORRIDOR: styles.CORRIDOR, Role.SECRET: styles.HOARD}


def assign_themes(layout: Layout, mechanic: Device, number: int, rng: Rng) -> None:
    """The nearest hall shows the boss's mechanic, and the last wave tests it."""
    others = [each for each in THEMES if each is not mechanic]
    second = rng.pick(others) if number >= _SECOND_MECHANIC_FROM else mechanic
    turns = cycle([mechanic, second, None, mechanic, second])
    for room in sorted(layout.with_role(Role.HALL, Role.SEALED, Role.ARENA), key=lambda room: room.depth):
        room.mechanic = mechanic if room is layout.card_room or room.role is Role.ARENA else next(turns)
        room.style = THEMES[room.mechanic].style if room.mechanic else rng.pick(_PLAIN_HALLS)
    for room, style in zip(layout.with_role(Role.SIDE_ROOM), cycle(rng.shuffled(_SIDE_ROOMS)), strict=False):
        room.style = style
    for room in layout.with_role(*_FIXED):
        room.style = _FIXED[room.role]

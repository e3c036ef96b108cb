"""Pedestals, and the card that tells of the ware that a player is standing at."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.seats import seat_marker
from triplebill.engine.draw.widgets import GOLD, RED, panel, prompt
from triplebill.engine.input.controls import Controls
from triplebill.engine.space.rect import Rect
from triplebill.games.zombie_wizards.content.arena import FRONT, MIDDLE
from triplebill.games.zombie_wizards.content.relics import RELICS
from triplebill.games.zombie_wizards.content.schools import MAX_MASTERED, SCHOOLS
from triplebill.games.zombie_wizards.content.spells import SPELLS, spells_of
from triplebill.games.zombie_wizards.content.wares import MasteryWare, RelicWare, SupplyWare, Ware, WeaponWare
from triplebill.games.zombie_wizards.content.weapons import WEAPONS
from triplebill.games.zombie_wizards.rules.offers import offer_before, why_not
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.view.looks import PICKUP_LOOKS, REFUSALS

_CARD_WIDTH, _CARD_BELOW, _LINE = 630, 84, 26
_CARDS_FOR_TWO = MIDDLE / 2, MIDDLE * 3 / 2


class WareLook(NamedTuple):
    icon: str
    scale: float
    title: str
    lines: Sequence[str]


def look_of_ware(ware: Ware) -> WareLook:
    match ware:
        case RelicWare(relic):
            return WareLook(f"relic-{relic}", 1.4, RELICS[relic].title, [RELICS[relic].does])
        case MasteryWare(school):
            changes = zip(spells_of(school), SCHOOLS[school].mastery, strict=True)
            lines = [f"{SPELLS[spell].title}: {change}" for spell, change in changes]
            return WareLook(f"emblem-{school}", 2, f"{SCHOOLS[school].title} mastery", lines)
        case WeaponWare(weapon):
            return WareLook(f"weapon-{weapon}", 1.4, WEAPONS[weapon].title, [WEAPONS[weapon].does])
        case SupplyWare(pickup):
            return WareLook(pickup, 1.75, PICKUP_LOOKS[pickup].words, [])


def draw_pedestals(frame: Frame, world: World, time: float) -> None:
    """With two players, one that only one of them may take bears that one's marker."""
    browsed = [offer_before(world.room, player) for player in world.players]
    for offer in world.room.offers:
        is_near = offer in browsed
        look, x, y = look_of_ware(offer.ware), offer.x, offer.y
        frame.sprite("pedestal", x, y - 8)
        frame.glow(x, y - 68, 64, GOLD, 0.7 if is_near else 0.3)
        frame.sprite(look.icon, x, y - 70 + 3 * math.sin(time * 3 + offer.place), scale=look.scale)
        frame.text(look.title, x, y + 10, 15, GOLD if is_near else WHITE)
        if len(offer.seats) < len(world.players):
            seat_marker(frame, offer.seats[0], x, y - 22, 28)
        if price := offer.coins or offer.blood:
            frame.sprite("coin" if offer.coins else "heart", x - 16, y + 34)
            is_too_dear = all(why_not(world.players[seat], offer) for seat in offer.seats)
            frame.text(str(price), x - 2, y + 34, 20, RED if is_too_dear else GOLD, align="left")


def draw_offer_card(frame: Frame, world: World, controls: Controls) -> None:
    """With two players, each reads theirs on their own half of the screen."""
    player = world.players[controls.seat]
    if not (offer := offer_before(world.room, player)):
        return
    look, refusal = look_of_ware(offer.ware), why_not(player, offer)
    lines = list(look.lines)
    if isinstance(offer.ware, MasteryWare):
        lines.append(
            f"You can master {MAX_MASTERED} schools, and have mastered {len(player.inventory.mastered)}."
        )
    middle = _CARDS_FOR_TWO[player.seat] if world.for_two else MIDDLE
    card = Rect(middle - _CARD_WIDTH / 2, offer.y + _CARD_BELOW, _CARD_WIDTH, 76 + _LINE * len(lines))
    card = card.moved(0, min(0, FRONT - card.bottom))
    panel(frame, *card)
    if world.for_two:
        seat_marker(frame, player.seat, card.right - 32, card.y + 30, 36)
    frame.sprite(look.icon, card.x + 38, card.y + 32, scale=look.scale * 0.8)
    frame.text(look.title, middle, card.y + 28, 26, GOLD)
    for number, line in enumerate(lines):
        frame.text(line, middle, card.y + 62 + _LINE * number, 17)
    price = (
        f"pays {offer.coins} coins"
        if offer.coins
        else f"pays {offer.blood} health"
        if offer.blood
        else "takes it"
    )
    rest = ", and gives up the rest" if world.for_two else ", and the rest vanish"
    alone = "" if offer.coins or len(world.room.offers) == 1 else rest
    prompt(
        frame,
        REFUSALS[refusal] if refusal else controls.phrase(f"{{fire}} {price}{alone}"),
        middle,
        card.bottom,
        18,
    )

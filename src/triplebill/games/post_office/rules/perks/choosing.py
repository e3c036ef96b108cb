"""The choice of a perk, in the elevator, before a floor begins."""

from collections.abc import Sequence

from triplebill.engine.sim.actions import Actions, Inputs
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.rng import Rng
from triplebill.games.post_office.content.actions import COMPASS, Action
from triplebill.games.post_office.content.bodies import MAX_ARMOUR, MAX_HEALTH
from triplebill.games.post_office.content.perks import PERKS, PERKS_OFFERED, Perk
from triplebill.games.post_office.rules.events import PerkMarked, PerkTaken, Refreshed
from triplebill.games.post_office.rules.state import Loadout, Offer, Player, World

OFFER_READ = seconds(0.6)
"""Until then no button takes a perk, so that the press which left the card does not."""
OFFER_SHOWN = seconds(45)
"""Then the marked one is taken."""
MARKS = Action.WEAPON_1, Action.WEAPON_2, Action.WEAPON_3
_TAKES = Action.FIRE, Action.CONFIRM
_FIRM_TILT = 0.5


def make_offers(world: World, players: Sequence[Player]) -> None:
    """They follow from the seed, the floor and the perks held, so quitting cannot change them."""
    for player in players:
        rng = Rng((world.seed * 1009 + world.level) * 2 + player.seat)
        fresh = [
            perk for perk in rng.shuffled(list(Perk)) if perk not in player.perks and _suits(perk, player)
        ]
        if fresh:
            world.floor.offers.append(Offer(player.seat, fresh[:PERKS_OFFERED]))
        else:
            player.health, player.armour = MAX_HEALTH, MAX_ARMOUR
            world.floor.checkpoint.loadouts[player.seat] = Loadout.of(player)
            world.emit(Refreshed(player.seat))


def choose_perks(world: World, inputs: Inputs) -> None:
    for offer in list(world.floor.offers):
        player, actions = world.players[offer.seat], inputs[offer.seat]
        pressed = actions.held - player.held
        offer.age += 1
        _mark(world, offer, actions, pressed)
        if offer.age >= OFFER_SHOWN or (offer.age >= OFFER_READ and not pressed.isdisjoint(_TAKES)):
            player.perks.append(offer.perks[offer.marked])
            world.floor.offers.remove(offer)
            world.emit(PerkTaken(player.seat, player.perks[-1]))


def _suits(perk: Perk, player: Player) -> bool:
    return PERKS[perk].weapon in (None, *player.weapons)


def _mark(world: World, offer: Offer, actions: Actions, pressed: frozenset[str]) -> None:
    tilt = actions.heading(*COMPASS)[0] + actions.axis(Action.LEFT, Action.RIGHT)
    leaning = (tilt > _FIRM_TILT) - (tilt < -_FIRM_TILT)
    step = (Action.NEXT_WEAPON in pressed) - (Action.PREVIOUS_WEAPON in pressed)
    if leaning != offer.leaning and offer.age > 1:
        step = leaning
    numbered = (index for index, action in enumerate(MARKS[: len(offer.perks)]) if action in actions.held)
    marked = next(numbered, (offer.marked + step) % len(offer.perks))
    if marked != offer.marked:
        world.emit(PerkMarked(offer.seat))
    offer.marked, offer.leaning = marked, leaning

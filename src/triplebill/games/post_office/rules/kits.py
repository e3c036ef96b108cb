"""Beginning with a kit that a medal has unlocked."""

from triplebill.games.post_office.content.kits import KITS, Kit
from triplebill.games.post_office.content.weapons import WEAPONS
from triplebill.games.post_office.rules.state import Loadout, World


def hand_out_kit(world: World, kit: Kit) -> None:
    """To every player of a game that has yet to begin."""
    spec = KITS[kit]
    for player in world.players:
        player.weapons = [each for each in WEAPONS if each in player.weapons or each is spec.in_hand]
        player.weapon, player.perks = spec.in_hand, list(spec.perks)
        player.ammo.update(spec.ammo)
        player.lives -= spec.lives_fewer
    world.floor.checkpoint.loadouts = [Loadout.of(player) for player in world.players]

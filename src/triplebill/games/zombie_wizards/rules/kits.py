"""Beginning with a kit that a medal has unlocked."""

from msgspec.structs import replace

from triplebill.games.zombie_wizards.content.kits import KITS, Kit
from triplebill.games.zombie_wizards.content.weapons import WEAPONS
from triplebill.games.zombie_wizards.rules.state import World


def hand_out_kit(world: World, kit: Kit) -> None:
    """To every player of a game that has yet to begin."""
    spec = KITS[kit]
    for player in world.players:
        usual = player.inventory
        player.inventory = replace(
            usual,
            potions=0,
            charges=0,
            weapons=tuple(each for each in WEAPONS if each in usual.weapons or each is spec.in_hand),
            weapon=spec.in_hand,
            learnt=tuple(dict.fromkeys((*usual.learnt, *spec.learnt))),
            relics=spec.relics,
        )
        player.carried_in = replace(player.inventory)

"""Whose game the view follows. It draws everyone, but the HUD, the hints and blindness are one player's."""

from triplebill.games.zombie_wizards.rules.state import Player, World

SEAT = 0


def viewer(world: World) -> Player:
    return world.players[SEAT]

"""How much of the floor is sure to be on the screen. The view's camera keeps this promise."""

from triplebill.games.post_office.rules.world import Place

ACROSS, DOWN = 560, 255
"""To each side of the player, in pixels."""


def on_screen(player: Place, thing: Place, margin: float = 0) -> bool:
    return abs(thing.x - player.x) <= ACROSS + margin and abs(thing.y - player.y) <= DOWN + margin

"""What a playtest leaves on the screen: a map of the bot's harm in all games, and its route in the last."""

import math
from collections.abc import Callable

from triplebill.editor.model.bot_playtest import BotPlaytest
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import BLUE, RED
from triplebill.engine.space.geometry import Point

_MOST_MARKED = 200


def draw_harm(
    frame: Frame,
    playtest: BotPlaytest,
    to_screen: Callable[[Point], Point],
    side: float,
    *,
    routes: bool = True,
) -> None:
    """`side` is that of a square of harm, on the screen."""
    worst = max(playtest.harm.values(), default=0) or 1
    for place in sorted(playtest.harm, key=playtest.harm.__getitem__)[-_MOST_MARKED:]:
        share = math.sqrt(playtest.harm[place] / worst)
        frame.circle(*to_screen(place), max(side, 10) * (0.6 + share), RED, alpha=0.25 + 0.4 * share)
    if routes:
        for route in playtest.routes:
            frame.line(map(to_screen, route), BLUE, 3)
        for place in playtest.wounds[-_MOST_MARKED:]:
            frame.sprite("editor-wound", *to_screen(place), scale=0.7)

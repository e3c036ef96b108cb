"""Redraws each game's moving picture for the README and its still for the guide, from the bots at play."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import pygame
from PIL import Image

from triplebill.assets.bake import ready_atlas
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.clock import TICKS_PER_SECOND, seconds
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.hosts.desktop.painter import Painter, new_picture
from triplebill.shell.catalogue import GAMES
from triplebill.shell.session import GameSession

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SIZE = 512, 288
EVERY = 6
"""Ticks to a picture."""
LASTS = 6
FILMS = {
    "post-office": (4, "expert", 12.5),
    "zombie-wizards": (6, "expert", 8),
    "before-the-sun": (2, "reckless", 82),
}
"""The level, the bot, and the second at which the picture begins."""
STILLS = {
    "post-office": (4, "expert", 24),
    "zombie-wizards": (6, "expert", 9),
    "before-the-sun": (3, "expert", 110),
}
STILLS_FOR_TWO = {"zombie-wizards": (9, "expert", 4.6)}


def film(name: str, level: int, bot: str, start: float, players: int = 1) -> Iterator[Image.Image]:
    atlas, canvas = ready_atlas(), new_picture()
    run = Run(GAMES[name], Setup(1, level, players=players))
    show, painter = GameSession(atlas, Devices(), run), Painter(atlas)
    show.controls.settings.screen_shake = False
    for tick, inputs in enumerate(islice(run.bots(bot), seconds(start + LASTS))):
        show.tick(*inputs)
        if tick >= seconds(start) and tick % EVERY == 0:
            painter.paint(canvas, show.draw().commands)
            yield Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))


def save(stills: list[Image.Image], path: Path) -> None:
    """One palette for them all keeps the colours steady and the file small."""
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * 6))
    for place, still in enumerate(stills[:: len(stills) // 6][:6]):
        strip.paste(still, (0, place * SIZE[1]))
    palette = strip.quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (still.quantize(palette=palette, dither=Image.Dither.NONE) for still in stills)
    first.save(path, save_all=True, append_images=rest, duration=1000 * EVERY // TICKS_PER_SECOND, loop=0)


if __name__ == "__main__":
    for game in GAMES:
        small = [still.resize(SIZE, Image.Resampling.BOX) for still in film(game, *FILMS[game])]
        save(small, PICTURES / f"{game}.gif")
        next(film(game, *STILLS[game])).save(PICTURES / f"{game}.png", optimize=True)
    for game, still in STILLS_FOR_TWO.items():
        next(film(game, *still, players=2)).save(PICTURES / f"{game}-for-two.png", optimize=True)

"""Redraws the README's moving pictures, from the bots at play."""

from itertools import islice
from pathlib import Path

import pygame
from PIL import Image

from triplebill.assets.bake import ready_atlas
from triplebill.engine.clock import TICKS_PER_SECOND, seconds
from triplebill.engine.devices import Devices
from triplebill.engine.marks import HEIGHT, WIDTH
from triplebill.engine.run import Run
from triplebill.engine.terms import Setup
from triplebill.hosts.desktop.painter import Painter
from triplebill.shell.catalogue import GAMES
from triplebill.shell.performance import Performance

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SIZE = 512, 288
EVERY = 6
"""Ticks to a picture."""
LASTS = 6
SCENES = {
    "post-office": (6, "expert", 13),
    "zombie-wizards": (6, "expert", 8),
    "before-the-sun": (3, "reckless", 14),
}
"""The level, the bot, and the second at which the picture begins."""


def film(name: str, level: int, bot: str, start: int) -> list[Image.Image]:
    atlas, canvas = ready_atlas(), pygame.Surface((WIDTH, HEIGHT), depth=32)
    show, painter = Performance(atlas, Devices(), Run(GAMES[name], Setup(1, level))), Painter(atlas)
    show.controls.settings.screen_shake = False
    stills = []
    for tick, actions in enumerate(islice(show.run.bot(bot), seconds(start + LASTS))):
        show.tick(actions)
        if tick >= seconds(start) and tick % EVERY == 0:
            painter.paint(canvas, show.draw().marks)
            small = pygame.image.tobytes(pygame.transform.smoothscale(canvas, SIZE), "RGB")
            stills.append(Image.frombytes("RGB", SIZE, small))
    return stills


def save(stills: list[Image.Image], path: Path) -> None:
    """One palette for them all keeps the colours steady and the file small."""
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * 6))
    for place, still in enumerate(stills[:: len(stills) // 6][:6]):
        strip.paste(still, (0, place * SIZE[1]))
    palette = strip.quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (still.quantize(palette=palette, dither=Image.Dither.NONE) for still in stills)
    first.save(path, save_all=True, append_images=rest, duration=1000 * EVERY // TICKS_PER_SECOND, loop=0)


if __name__ == "__main__":
    for game, scene in SCENES.items():
        save(film(game, *scene), PICTURES / f"{game}.gif")

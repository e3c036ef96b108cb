"""Pictures for the three painters to draw, and a way to compare them at full size."""

import io
from itertools import islice

import numpy
import pygame

from triplebill.engine.draw.commands import Glow, Inset
from triplebill.engine.draw.frame import Frame
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.catalogue import GAMES
from triplebill.shell.session import GameSession

PICTURES = [*GAMES, "one of each command"]
_BLOCK = 16


def commands_for(atlas, name):
    return scene(atlas, name) if name in GAMES else one_of_each_command(atlas)


def look_alike(*pngs):
    """Each pixel may be out by one place, and a little in colour.

    A sixth of a block may be out by more, since the software painter puts corners on whole pixels.
    """
    one, other = (
        pygame.surfarray.array3d(pygame.image.load(io.BytesIO(png))).astype("int16") for png in pngs
    )
    wrong = _strays(one, other) | _strays(other, one)
    blocks = wrong.reshape(-1, _BLOCK, wrong.shape[1] // _BLOCK, _BLOCK).mean(axis=(1, 3))
    return bool(blocks.max() < 1 / 6 and numpy.abs(one - other).mean() < 3.5)


def _strays(picture, model):
    padded = numpy.pad(model, ((1, 1), (1, 1), (0, 0)), "edge")
    around = [padded[x : x + model.shape[0], y : y + model.shape[1]] for x in range(3) for y in range(3)]
    beyond = numpy.maximum(picture - numpy.maximum.reduce(around), numpy.minimum.reduce(around) - picture)
    return beyond.max(axis=2) > 56


def scene(atlas, name):
    session = GameSession(atlas, Devices(), Run(GAMES[name], Setup(2, 3, mode=GAMES[name].default_mode)))
    for actions in islice(session.run.bot("expert"), 420):
        session.tick(actions)
    return session.draw().commands


def one_of_each_command(atlas):
    frame = Frame(atlas, "post-office")
    frame.overlay(0x405060)
    frame.sprite("hero", 200, 500, angle=21, scale=0.75, stretch=-1, alpha=0.75)
    frame.sprite("mug", 500, 200, fill=0x40FF80)
    for quarters in range(-1, 4):
        frame.sprite("mug", 80 + 130 * quarters, 110, angle=90 * quarters)
        frame.sprite("courier-shotgun-idle", 520 + 80 * quarters, 330, angle=90 * quarters, fill=0xFFFFFF)
    for place, (angle, stretch) in enumerate([(0, 1), (90, -1), (180, 0.5), (270, -0.5)]):
        frame.sprite("courier-shotgun-idle", 60 + 90 * place, 620, angle=angle, scale=1.25, stretch=stretch)
    frame.line([(960, 20), (1260, 40), (1260, 160)], 0xFF4040, 6)
    frame.box(700, 40, 200, 90, 0xFF8000, radius=24, edge=8)
    frame.oval(1050, 100, 120, 50, 0x00FFFF, alpha=0.5)
    frame.line([(700, 200), (900, 300), (1200, 200)], 0xFFFFFF, 12, alpha=0.5)
    frame.polygon([(420, 400), (640, 440), (500, 600)], 0xFFFF00, alpha=0.5)
    frame.text("Wavy Tävern, £25!", 640, 660, 64)
    frame.text("The smallest words", 200, 700, 14, outlined=False)
    frame.polygon([(1000, 560), (1240, 560), (1240, 700), (1120, 590), (1000, 700)], 0x80FF80, alpha=0.5)
    frame.circle(640, 360, 330, 0xFFFFFF, edge=6, alpha=0.5)
    frame.box(20, 220, 400, 160, 0x2040FF, radius=30, alpha=0.5)
    with frame.clipped(700, 330, 150, 150):
        frame.glow(850, 480, 200, 0xFF00FF)
    frame.commands.append(Inset(list(frame.commands), 920, 340, 320, 180))
    frame.lighting(0x808090, [Glow(640, 360, 400, 0xFFC080)])
    return frame.commands

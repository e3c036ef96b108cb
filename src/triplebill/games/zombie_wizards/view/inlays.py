"""What is set into each chamber's floor. It is flat and dim, so that it is never taken for a spell."""

from triplebill.engine.draw.commands import INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.games.zombie_wizards.view.palette import shaded


def trapdoors(frame: Frame, floor: int) -> None:
    for x, y in ((150, 250), (1010, 520)):
        frame.box(x - 5, y - 5, 118, 86, shaded(floor, 0.6), radius=5)
        for plank in range(4):
            frame.box(x + plank * 27, y, 25, 76, 0x54405A if plank % 2 else 0x4C3A54, radius=2)
        for strap in (12, 56):
            frame.box(x - 2, y + strap, 84, 7, shaded(floor, 0.75), radius=3)
        frame.box(x + 86, y + 30, 16, 16, shaded(floor, 1.5), radius=8, edge=3)


def mosaic(frame: Frame, floor: int) -> None:
    for top in (137, 560):
        frame.box(0, top, WIDTH, 45, shaded(floor, 0.8))
        for x in range(28, WIDTH, 47):
            frame.box(x, top + 8, 29, 29, shaded(floor, 1.25), edge=4)
            frame.box(x + 10, top + 18, 9, 9, 0xD9962E, alpha=0.3)


def rails(frame: Frame, floor: int) -> None:
    for middle in (282, 998):
        for y in range(100, 720, 34):
            frame.box(middle - 38, y, 76, 13, 0x54443C, radius=3)
        for x in (middle - 26, middle + 20):
            frame.box(x, 90, 9, 630, INK, alpha=0.35)
            frame.box(x, 90, 5, 630, shaded(floor, 1.5))


def gutters(frame: Frame, floor: int) -> None:
    for middle in (110, 282, 640, 998, 1170):
        frame.box(middle - 21, 90, 42, 630, shaded(floor, 1.2))
        frame.box(middle - 16, 90, 32, 630, 0x284866)
        frame.box(middle - 16, 90, 5, 630, INK, alpha=0.3)
        for ripple, y in enumerate(range(120 + middle % 40, 720, 58)):
            frame.box(middle - 5 + ripple % 3 * 6, y, 3, 20, WHITE, alpha=0.1)

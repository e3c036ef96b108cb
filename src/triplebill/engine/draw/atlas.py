"""The index of everything baked: where each picture is, what sounds there are, and the font's metrics."""

import unicodedata
from collections.abc import Callable
from functools import cached_property, lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct

from triplebill.engine.sim.arithmetic import total

BAKED = Path(__file__).parents[2] / "baked"
INDEX = "index.json"
FONT = "font.ttf"
PAGE = ".webp"
"""A page as one image, which is the smallest to download."""
PIXELS = ".pixels"
"""A page's pictures end to end, each as premultiplied BGRA in a zstd frame, so that one can be read alone."""
SHARED_PACK = "shell"
DENSITY = 2
"""Pictures are baked at twice their size, for clean rotations and dense displays."""


class Picture(Struct, array_like=True):
    """A rectangle of a page, and where its top left lies from the pivot. All in the page's pixels."""

    page: str
    x: int
    y: int
    width: int
    height: int
    left: int
    top: int
    start: int = 0
    end: int = 0
    """Which bytes of the page's `PIXELS` file it is."""


class Pack(Struct):
    """One game's art and sound, by name."""

    sprites: dict[str, list[int]] = {}
    """The pictures of each sprite's animation. A still sprite has one."""
    sounds: dict[str, str] = {}
    music: dict[str, str] = {}


class Atlas(Struct, dict=True):
    pictures: list[Picture]
    packs: dict[str, Pack]
    advances: dict[str, float]
    """The width of each character, at a size of 1."""

    @cached_property
    def _with_shared(self) -> dict[str, Pack]:
        shared = self.packs[SHARED_PACK]
        return {
            name: Pack(shared.sprites | pack.sprites, shared.sounds | pack.sounds, shared.music | pack.music)
            for name, pack in self.packs.items()
        }

    @cached_property
    def awaited(self) -> set[str]:
        """The packs whose pictures a host is still fetching. It holds up any frame that shows one."""
        return set()

    def pack(self, name: str) -> Pack:
        """A game's own pack, over the one that all games share."""
        return self._with_shared[name]

    def width(self, text: str, size: float) -> float:
        return self.measured(text)[1] * size

    def missing_letters(self, text: str) -> str:
        return "".join(
            dict.fromkeys(each for each in unicodedata.normalize("NFC", text) if each not in self.advances)
        )

    @cached_property
    def measured(self) -> Callable[[str], tuple[str, float]]:
        """Gives a text with a question mark for whatever the font lacks, and its width at a size of 1."""

        @lru_cache(maxsize=1024)
        def measure(text: str) -> tuple[str, float]:
            whole = unicodedata.normalize("NFC", text)  # macOS gives an accent apart from its letter.
            printed = "".join(letter if letter in self.advances else "?" for letter in whole)
            return printed, total(self.advances[letter] for letter in printed)

        return measure


def load_atlas(folder: Path = BAKED) -> Atlas:
    return msgspec.json.decode((folder / INDEX).read_bytes(), type=Atlas)

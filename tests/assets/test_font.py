import io

import pytest
from fontTools.ttLib import TTFont

from triplebill.assets.font import SOURCE_FONT
from triplebill.engine.draw.atlas import BAKED, FONT
from triplebill.engine.draw.frame import Frame
from triplebill.hosts.desktop.painter import Painter

LATIN = [
    "Łódź, gęślą",
    "Příliš žluťoučký kůň",
    "Árvíztűrő",
    "İğne Şiș ță",
    "Ģirts Ņūka",
    "Đà Nẵng, Phương",
    "Ħal Əli",
]


@pytest.mark.parametrize("words", LATIN)
def test_latin_scripts_are_drawn_as_they_are_written(atlas, words):
    assert atlas.measured(words)[0] == words


def test_every_letter_of_a_family_looks_different(atlas):
    def picture(letter):
        frame = Frame(atlas, "shell")
        frame.text(letter, 40, 50, 40)
        return Painter(atlas).png(frame.commands, (80, 100))

    family = "aáàâãäåāăąạảấ"
    assert len(set(map(picture, family))) == len(family)


def test_the_licence_that_ships_is_the_fonts_own_and_its_reserved_name_is_not_used(atlas):
    licence = (BAKED / "font-licence.txt").read_text()
    assert "Milena" in TTFont(SOURCE_FONT)["name"].getDebugName(0) and "Milena Brandao" in licence
    assert "Reserved Font Name Fredoka" in licence and "Press Start" not in licence
    assert "Fredoka" not in TTFont(io.BytesIO((BAKED / FONT).read_bytes()))["name"].getBestFullName()

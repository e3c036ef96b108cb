import subprocess
import sys

import pygame
import pytest

from triplebill.assets.bake import bake
from triplebill.engine.errors import BadInputError

SHEET = """<svg xmlns="http://www.w3.org/2000/svg">
<style>.cold .coat{fill:#00f}</style>
<defs><rect id="body" width="4" height="4" stroke="none"/></defs>
<symbol id="imp" viewBox="-10 -10 20 20" data-skins="hot cold" data-poses="idle walk:3!">
  <use class="coat" href="#body"><animateTransform data-only="walk" type="translate" values="0 0;4 0"/></use>
</symbol></svg>"""


@pytest.fixture
def root(tmp_path):
    art = tmp_path / "src" / "my_game" / "art"
    art.mkdir(parents=True)
    (art / "palette.css").write_text(".coat{fill:#f00}")
    (art / "imps.svg").write_text(SHEET)
    (art / "ogres.svg").write_text(SHEET.replace('"imp"', '"ogre"'))
    return tmp_path


def baked(root):
    return bake(root / "src", root / "out")


def test_a_symbol_becomes_a_sprite_for_each_skin_and_pose_with_its_animation_sampled(root):
    atlas = baked(root)
    sprites = atlas.packs["my-game"].sprites
    assert [atlas.pictures[number].left for number in sprites["imp-hot-walk"]] == [0, 4, 8]
    for name, colour in (("imp-hot-idle", "red"), ("imp-cold-idle", "blue")):
        [picture] = [atlas.pictures[number] for number in sprites[name]]
        page = pygame.image.load(root / "out" / f"{picture.page}.webp")
        assert page.get_at((picture.x + 2, picture.y + 2)) == pygame.Color(colour)


def test_the_first_bake_shows_progress_and_later_ones_redo_only_what_changed(root, capsys):
    baked(root)
    assert "3/3" in capsys.readouterr().err
    baked(root)
    assert capsys.readouterr() == ("", "")
    (root / "src/my_game/art/imps.svg").write_text(SHEET.replace("walk", "run"))
    assert "imp-hot-run" in baked(root).packs["my-game"].sprites
    assert "1/1" in capsys.readouterr().err


@pytest.mark.parametrize(
    "file",
    ["my-game/imps.webp", "my-game/imps.pixels", "index.json", "manifests/my-game.imps.svg.json", "font.ttf"],
)
def test_a_half_written_cache_is_baked_again(root, file):
    baked(root)
    whole = (root / "out" / file).read_bytes()
    (root / "out" / file).write_bytes(whole[:20])
    baked(root)
    assert (root / "out" / file).read_bytes() == whole


def test_a_broken_sheet_is_named(root):
    (root / "src/my_game/art/imps.svg").write_text(SHEET.replace("#body", "#bdoy"))
    with pytest.raises(BadInputError, match=r"imps\.svg: imp needs 'bdoy'"):
        baked(root)


def test_two_first_starts_at_once_both_work_and_leave_a_good_cache(root, capsys):
    code = "import sys, pathlib, triplebill.assets.bake as b; b.bake(*map(pathlib.Path, sys.argv[1:]))"
    starts = [subprocess.Popen([sys.executable, "-c", code, root / "src", root / "out"]) for _ in range(2)]
    assert [start.wait(timeout=120) for start in starts] == [0, 0]
    assert "imp-hot-idle" in baked(root).packs["my-game"].sprites and not capsys.readouterr().err


def test_no_game_hides_a_shared_sprite_but_the_particles_that_it_may_restyle(atlas):
    shared = set(atlas.packs["shell"].sprites) - {"puff", "spark", "twinkle"}
    for name in set(atlas.packs) - {"shell"}:
        assert not shared & set(atlas.packs[name].sprites)

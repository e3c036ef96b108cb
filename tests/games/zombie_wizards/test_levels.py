"""Chambers as files, and the Catacombs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.games.zombie_wizards.scenes import go_through, health, play, win_fight
from triplebill.cli import main
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.tiled import Thing, save_map
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.dealing import ambush, catacomb
from triplebill.games.zombie_wizards.content.dungeon import DEEPEST
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.levels.checks import faults_in
from triplebill.games.zombie_wizards.levels.editing import LEVELS
from triplebill.games.zombie_wizards.levels.files import start
from triplebill.games.zombie_wizards.levels.things import TILESETS


def chamber(*things, walls=(), **properties):
    blank = LEVELS.blank(properties)
    for column, row in walls:
        blank.layers["walls"][row * blank.width + column] = "cover"
    blank.things += things
    return blank


def a_wizard(kind, x=700, y=220, **more):
    return Thing("wizard", x, y, properties={"kind": kind, **more})


def saved(tile_map, path):
    save_map(path, tile_map, list(TILESETS.values()), LEVELS.format.folder)
    return path


@pytest.mark.parametrize(
    ("tile_map", "words"),
    [
        (replace(chamber(), things=[]), "nobody to fight"),
        (replace(chamber(), width=16, height=36), "32 x 18"),
        (chamber(level=0), "'level' property"),
        (chamber(lull="soon"), "'lull' property"),
        (chamber(orb="fire, ise"), "nearest is 'ice'"),
        (chamber(look="attic"), "unknown look"),
        (chamber(manoeuvres="dive, loop"), "unknown manoeuvre 'loop'"),
        (chamber(manoeuvres="orbit"), "only the grandmaster's minions"),
        (chamber(a_wizard("wind")), "unknown wizard kind"),
        (chamber(a_wizard("ice", y=500)), "rows 3 to 8"),
        (chamber(a_wizard("ice", wave=12)), "'wave'"),
        (chamber(a_wizard("dark")), "need a mirror"),
        (chamber(a_wizard("dark", y=340), Thing("mirror", 640, 420)), "where a mirror can reach him"),
        (chamber(a_wizard("ice", x=100), a_wizard("ice", x=1180)), "too wide to march"),
        (chamber(Thing("grandmaster", 640, 160)), "begins alone"),
        (chamber(Thing("keg", 640, 600)), "rows 8 to 10"),
        (chamber(walls=[(5, 14)]), "cover must stand"),
        (chamber(*[Thing("mirror", 640, 420)] * 6), "more than 5 mirrors"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named(tile_map, words):
    [fault] = faults_in(tile_map)
    assert words in fault.words


def test_a_file_is_validated_played_alone_at_its_own_level_and_won(tmp_path):
    path = saved(chamber(a_wizard("fire", wave=2), level=4, orb="water"), tmp_path / "mine.tmj")
    assert main(["validate", str(path)]) == 0
    world = start(Setup(level=path))
    assert [health(it) for it in world.room.wizards] == [30] * 5
    play(win_fight(world), 3)
    assert (world.outcome, world.level, world.room.fallen) == ("won", 4, 6)


def test_other_game_data_is_the_campaign_and_may_skip_numbers(tmp_path, monkeypatch):
    for number in (2, 7):
        saved(chamber(level=number), tmp_path / f"{number}.tmj")
    monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path))
    world = start(Setup())
    while world.room.scene is not Scene.MAP:
        go_through(win_fight(world))
    play(world, 6)
    assert world.level == 7
    with pytest.raises(BadInputError, match="no level 3; choose 2, 7"):
        start(Setup(level=3))


def as_a_map(dealt, number):
    things = [
        a_wizard(str(it.school), *it.slot, wave=wave)
        for wave, each in enumerate(dealt.waves, 1)
        for it in each
    ]
    things += [Thing(str(kind), *place) for kind, place in dealt.blocks if kind is not BlockKind.COVER]
    return replace(chamber(level=min(number, 99), manoeuvres=" ".join(dealt.manoeuvres)), things=things)


@given(st.integers(0, 2**53), st.integers(1, 12) | st.integers(1, DEEPEST))
def test_every_chamber_that_is_dealt_would_pass_as_a_file(seed, number):
    assert faults_in(as_a_map(catacomb(seed, number), number)) == []
    assert faults_in(as_a_map(ambush(seed, number), number)) == []


def test_the_catacombs_follow_from_the_seed_and_go_on_past_ten():
    world = start(Setup(7, 10, mode="endless"))
    assert not world.room.boss and world.chamber == catacomb(7, 10) != catacomb(8, 10)
    while world.room.scene is not Scene.MAP:
        go_through(win_fight(world))
    play(world, 6)
    assert (world.level, {health(it) for it in world.room.wizards}) == (11, {65})
    assert GAME.modes["endless"].daily

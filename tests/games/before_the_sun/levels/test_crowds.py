import random
from collections import Counter

import pytest

from tests.games.before_the_sun.levels.designs import FRONT_DOOR, NIGHTSTAND, design, write_room
from tests.games.before_the_sun.scenes import house, play, room
from tests.looking import session_of
from triplebill.engine.draw.commands import Lighting
from triplebill.engine.levels.tiled import read_map
from triplebill.engine.levels.warnings import warnings_in
from triplebill.engine.sim.events import PLAYER
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.paths import route
from triplebill.games.before_the_sun.content.noises import NoiseKind
from triplebill.games.before_the_sun.game import GAME
from triplebill.games.before_the_sun.levels import crowds
from triplebill.games.before_the_sun.levels.checks import faults_in
from triplebill.games.before_the_sun.levels.files import FOLDER, LEVEL_FORMAT
from triplebill.games.before_the_sun.levels.reading import KINDS, plan_of
from triplebill.games.before_the_sun.rules import movement
from triplebill.games.before_the_sun.rules.events import Noise
from triplebill.games.before_the_sun.rules.hearing import make_noise
from triplebill.games.before_the_sun.rules.spawn import night_in_one_room
from triplebill.games.before_the_sun.rules.stocking import MOST_SLEEPERS
from triplebill.games.before_the_sun.view.senses import Ripples

CROWDS = {
    "light": (KINDS["light"], "lights", crowds.MOST_LIGHTS),
    "exit": (KINDS["exit"], "exits", crowds.MOST_EXITS),
    "hazard": (KINDS["hazard"], "hazards", crowds.MOST_HAZARDS),
    "furniture": (["cat", "cobweb"], "fixtures", crowds.MOST_ORNAMENTS),
    "enemy": (KINDS["enemy"], "ghosts", crowds.MOST_GHOSTS),
    "roamer": (KINDS["roamer"], "sleepers", MOST_SLEEPERS),
}


def crowded(name, count):
    rng = random.Random(0)
    crowd = [
        (name, rng.choice(CROWDS[name][0]), rng.uniform(380, 1050), rng.uniform(300, 420))
        for _ in range(count)
    ]
    return design(NIGHTSTAND, FRONT_DOOR, *crowd)


@pytest.mark.parametrize("name", CROWDS)
def test_thousands_of_one_thing_are_merged_into_a_few_of_every_kind_that_are_still_spread_out(atlas, name):
    (kinds, field, most), level = CROWDS[name], crowded(name, 4990)
    [warning] = warnings_in(level, LEVEL_FORMAT)
    assert not faults_in(level) and f"of class '{name}', and the game is made for {most}" in warning
    plan = plan_of(level, "crowd")
    spots = getattr(plan, field)
    assert most / 3 < len(spots) <= most and {spot.kind for spot in spots} == set(kinds)
    assert max(spot.x for spot in spots) - min(spot.x for spot in spots) > 400
    frame = session_of(atlas, GAME, night_in_one_room((), Setup(), plan)).draw()
    [lighting] = [command for command in frame.commands if isinstance(command, Lighting)]
    assert len(frame.commands) < 1000 and len(lighting.lights) < 64


@pytest.mark.parametrize("name", CROWDS)
def test_a_room_within_the_limits_keeps_everything(name):
    _, field, most = CROWDS[name]
    assert len(getattr(plan_of(crowded(name, most - (name == "exit")), "full"), field)) == most


def test_no_shipped_room_loses_anything():
    for path in FOLDER.glob("*.tmj"):
        level = read_map(path)
        plan = plan_of(level, path.stem)
        kept = plan.doors + plan.exits + plan.containers + plan.blanks + plan.fixtures + plan.hazards
        assert len(kept + plan.lights + plan.ghosts + plan.sleepers) == len(level.things)


def test_a_house_of_crowded_rooms_has_no_more_sleepers_than_one_room_may(tmp_path, monkeypatch):
    write_room(tmp_path / "barracks.tmj", crowded("roamer", 100))
    monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path))
    house = GAME.start(Setup(level=6)).open_house
    assert len(house.roamers) - len(house.companions) == MOST_SLEEPERS and house.resident


def test_a_crowd_that_one_noise_sets_off_finds_its_paths_a_few_at_a_time(monkeypatch):
    ghosts = [("drifter", x, y) for x in range(19, 25) for y in range(7, 11)]
    world = house(room(walls=[(17, y) for y in range(5, 15)], ghosts=ghosts))
    planned = Counter()
    monkeypatch.setattr(movement, "route", lambda *search: planned.update([world.clock]) or route(*search))
    make_noise(world, 0, world.dan, PLAYER, NoiseKind.CLATTER, 2000)
    play(world, ticks=10)
    assert max(planned.values()) == 3 and all(ghost.path for ghost in world.house.ghosts)


def test_a_flood_of_noises_shows_as_a_few_ripples(atlas):
    world, ripples = house(), Ripples()
    frame = session_of(atlas, GAME, world).context.new_frame()
    for _ in range(4):
        for x in range(100, 400, 10):
            ripples.add(world, Noise(0, x, 300, PLAYER, NoiseKind.SCUFFLE, 40))
        ripples.update()
    ripples.draw(frame, 0)
    assert 4 < len(frame.commands) <= 16

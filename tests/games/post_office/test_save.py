import json
from pathlib import Path

import msgspec
import pytest

from tests.games.post_office.scenes import (
    HALL,
    a,
    finish,
    only,
    play,
    ride_up,
    room,
    save_floor,
    tile_map,
    tower,
    wound,
)
from triplebill.engine.errors import BadInputError
from triplebill.engine.save import DamagedSaveError
from triplebill.engine.sim.actions import RETRY
from triplebill.engine.sim.events import LevelStarted
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.save import SAVE
from triplebill.shell.saves.save_file import codec_for, resume

SAMPLES = Path(__file__).parents[2] / "shell" / "samples"
OLD_SAMPLES = sorted(SAMPLES.glob("format-1/**/run-post-office.json"))
NEW_SAMPLES = sorted(SAMPLES.glob("format-2/**/run-post-office.json"))


def continued(stored):
    data = msgspec.Raw(json.dumps(stored["data"]).encode())
    return resume(POST_OFFICE, codec_for(POST_OFFICE).decode(stored["format"], data))


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    """Starts a game on two floors, each with a pickup just ahead of the start."""

    def start(pickup):
        for number in (1, 2):
            level = tile_map(HALL.replace("# @  ", "# @ ?").replace("B ", " B"), number, pickup)
            save_floor(tmp_path / "data" / f"{number}.tmj", level)
        monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path / "data"))
        return POST_OFFICE.start(Setup())

    return start


def quit_and_continue(world):
    saved = msgspec.json.decode(msgspec.json.encode(SAVE.capture(world)), type=SAVE.schema)
    return SAVE.resume(saved, Setup())


def lose_a_life(world):
    world.players[0].safe = 0
    wound(world, 200)
    return play(world)


@pytest.mark.parametrize("path", [*OLD_SAMPLES, *NEW_SAMPLES], ids=lambda path: path.parent.name)
def test_a_stored_save_goes_on_with_all_that_it_held(path):
    stored = json.loads(path.read_text())
    run, data = continued(stored), stored["data"]
    assert (run.setup.seed, run.world.difficulty, run.ticks) == (
        data["seed"],
        data["difficulty"],
        data["ticks"],
    )
    held = POST_OFFICE.player(run.world, 0) | {"level": run.world.level, "score": run.world.score}
    held["lives_taken"] = [list(cell) for cell in run.world.floor.checkpoint.lives_taken]
    held["perk_owed"] = bool(run.world.floor.offers)
    state = {**data["state"], **data["state"].get("players", [{}])[0]}
    state.pop("players", None)
    assert {name: held[name] for name in state} == state


def test_there_are_samples_of_both_formats():
    assert len(OLD_SAMPLES) >= 2 and len(NEW_SAMPLES) >= 2


@pytest.mark.parametrize(
    "spoilt",
    [
        {"level": 11},
        {"health": 0},
        {"health": 101},
        {"armour": 101},
        {"lives": 10},
        {"score": 10**30},
        {"weapon": "shotgun"},
        {"weapon": "bazooka"},
        {"weapons": ["handgun"]},
        {"weapons": ["hammer", "handgun", "handgun"]},
        {"ammo": {"handgun": 70}},
        {"ammo": {"handgun": 121, "shotgun": 0, "machine-gun": 0, "rocket-launcher": 0}},
        {"ammo": {"hammer": 1, "handgun": 1, "shotgun": 0, "machine-gun": 0, "rocket-launcher": 0}},
    ],
    ids=str,
)
def test_a_value_that_no_game_could_have_written_is_damage(spoilt):
    stored = json.loads((SAMPLES / "format-1" / "run-post-office.json").read_text())
    stored["data"]["state"] |= spoilt
    stored["data"]["level"] = stored["data"]["state"]["level"]
    with pytest.raises(DamagedSaveError):
        continued(stored)


def test_a_floor_that_only_the_players_own_folder_lacks_is_no_fault_of_the_saves(campaign):
    campaign("armour")
    stored = json.loads((SAMPLES / "format-1" / "tower-level-9" / "run-post-office.json").read_text())
    with pytest.raises(BadInputError, match="there is no level 9: the floors are 1, 2"):
        continued(stored)


@pytest.mark.parametrize("pickup", ["armour", "shotgun", "handgun-ammo"])
def test_quitting_gives_up_all_that_was_won_on_the_floor(campaign, pickup):
    world = campaign(pickup)
    at_the_start = POST_OFFICE.player(world, 0)
    play(world, "forward", seconds=0.4)
    world.score += 500
    assert not world.floor.items
    again = quit_and_continue(world)
    assert (POST_OFFICE.player(again, 0), again.score, len(again.floor.items)) == (at_the_start, 0, 1)


def test_a_lost_life_is_saved_at_once_and_stays_lost(campaign):
    world = campaign("armour")
    for lives in (2, 1):
        assert any(isinstance(event, SAVE.saved_after) for event in lose_a_life(world))
        world = quit_and_continue(world)
        assert (world.players[0].lives, world.players[0].health) == (lives, 100)


def test_an_extra_life_is_kept_and_cannot_be_picked_up_twice(campaign):
    world = campaign("life")
    assert any(isinstance(event, SAVE.saved_after) for event in play(world, "forward", seconds=0.4))
    for lives in (4, 3, 2):
        world = quit_and_continue(world)
        play(world, "forward", seconds=0.4)
        assert world.players[0].lives == lives
        lose_a_life(world)


def test_the_next_floor_is_saved_from_the_elevator_with_its_own_extra_life_in_place(campaign):
    world = campaign("life")
    play(world, "forward", seconds=0.4)
    wound(world, 30)
    finish(world)
    again = quit_and_continue(world)
    assert (again.level, again.score, len(again.floor.items)) == (2, world.score, 1)
    assert (again.players[0].health, again.players[0].lives) == (70, 4)


def test_after_the_last_life_continue_offers_what_a_retry_gives(campaign):
    world = campaign("life")
    ride_up(world)
    world.players[0].lives = 1
    lose_a_life(world)
    assert (world.outcome, world.level) == ("lost", 2) and world.score > 0
    again = quit_and_continue(world)
    assert only(LevelStarted, POST_OFFICE.step(world, (RETRY,))) == [LevelStarted(2)]
    usual = POST_OFFICE.player(POST_OFFICE.start(Setup(level=2)), 0)
    for each in (world, again):
        assert (each.outcome, each.level, each.score, POST_OFFICE.player(each, 0)) == ("playing", 2, 0, usual)
    assert usual["lives"] == 3 and world.floor.boss and world.floor.items


def test_asking_for_a_retry_does_nothing_until_the_game_is_lost():
    run = Run(POST_OFFICE, Setup(), tower(HALL, [1]))
    run.world.score = 70
    run.step(RETRY)
    assert run.world.score == 70 and len(POST_OFFICE.retry.cost) <= 65


def test_nothing_is_saved_of_a_game_that_is_won():
    world = tower(HALL, [1])
    finish(world)
    assert SAVE.capture(world) is None


def test_a_save_made_after_a_life_was_lost_on_the_floor_has_full_health(campaign):
    world = campaign("armour")
    wound(world, 70)
    ride_up(world)
    assert quit_and_continue(world).players[0].health == 30
    lose_a_life(world)
    assert quit_and_continue(world).players[0].health == 100


def test_quitting_in_the_elevator_neither_loses_the_choice_of_perk_nor_changes_it(campaign):
    world = campaign("armour")
    finish(world)
    from_the_card = quit_and_continue(world)
    play(world, seconds=13)
    offers = [each.floor.offers[0].perks for each in (world, from_the_card, quit_and_continue(world))]
    assert offers[0] == offers[1] == offers[2]
    play(world, "confirm")
    again = quit_and_continue(world)
    assert again.players[0].perks == offers[0][:1] and not again.floor.offers


@pytest.mark.parametrize(
    "things",
    [
        a(BodyKind.SOLDIER, carries="life"),
        [a(Job.COLLECT, reward="life"), a(Pickup.LOST_PARCEL)],
        [a(Pickup.LIFE), a(Device.BELT, 90)],
    ],
    ids=["carried", "a reward", "on a belt"],
)
def test_an_extra_life_cannot_be_won_twice_however_it_came(things, tmp_path, monkeypatch):
    save_floor(
        tmp_path / "data" / "1.tmj",
        tile_map(room("@  X" + " " * 16 + "B E ", "", margin=0), key={"X": things}),
    )
    monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path / "data"))
    world = POST_OFFICE.start(Setup())
    for _ in range(2):
        play(world, "fire", seconds=1.2)
        play(world, "forward", seconds=1.5)
        assert world.players[0].lives == 4
        world = quit_and_continue(world)


def test_a_perk_that_is_held_twice_is_damage():
    stored = json.loads(NEW_SAMPLES[0].read_text())
    stored["data"]["state"]["players"][0]["perks"] = ["staples", "staples"]
    with pytest.raises(DamagedSaveError):
        continued(stored)


def test_a_game_for_two_goes_on_with_each_players_own_lives_and_perks_even_if_one_is_out():
    world = POST_OFFICE.start(Setup(level=3, players=2))
    world.players[0].perks, world.players[1].lives = [Perk.STAPLES], 1
    wound(world, 500, seat=1)
    play(world)
    saved = msgspec.json.decode(msgspec.json.encode(SAVE.capture(world)), type=SAVE.schema)
    again = SAVE.resume(saved, Setup(players=2))
    play(again, seconds=2)
    assert [(it.lives, it.perks, it.health) for it in again.players] == [(3, [Perk.STAPLES], 100), (0, [], 0)]
    with pytest.raises(DamagedSaveError):
        SAVE.resume(saved, Setup())

from itertools import islice
from statistics import mean

import pytest

from tests.games.post_office.scenes import floor
from triplebill.engine.actions import Actions
from triplebill.engine.clock import seconds
from triplebill.engine.events import LevelCleared
from triplebill.engine.geometry import bearing, turn_between
from triplebill.engine.run import Run
from triplebill.engine.terms import Setup
from triplebill.games.post_office.bots.observation import observe
from triplebill.games.post_office.floors.files import save_floor
from triplebill.games.post_office.game import POST_OFFICE
from triplebill.games.post_office.generator import generate_floor
from triplebill.games.post_office.rules.events import Damage, Fired


def climb(bot, setup, minutes=60):
    """The finished run, the damage taken on each floor that was cleared, and the weapons used."""
    run, damage, weapons = Run(POST_OFFICE, setup), [0], set()
    for actions in islice(run.bot(bot), seconds(minutes * 60)):
        assert actions.held <= set(POST_OFFICE.actions)
        for event in run.step(actions):
            match event:
                case Damage(target="player"):
                    damage[-1] += event.amount
                case Fired(source="player"):
                    weapons.add(event.weapon)
                case LevelCleared():
                    damage.append(0)
        if run.over:
            break
    return run, damage[:-1], weapons


def test_the_expert_wins_the_whole_tower_and_uses_all_five_weapons(seeds):
    climbs = [climb("expert", Setup(seed)) for seed in seeds(20, sample=1)]
    assert mean(run.world.outcome == "won" for run, _, _ in climbs) >= 0.8
    assert len(set().union(*(weapons for _, _, weapons in climbs))) == 5


def test_the_casual_bot_clears_the_lobby_but_often_not_the_tower(seeds, whole):
    climbs = [climb("casual", Setup(seed), minutes=60 if whole else 3) for seed in seeds(20)]
    assert mean(len(damage) >= 1 for _, damage, _ in climbs) >= 0.9
    if whole:
        assert 0.1 <= mean(run.world.outcome == "won" for run, _, _ in climbs) <= 0.5
        low, middle, high = (
            mean(taken for _, damage, _ in climbs for taken in damage[floors])
            for floors in (slice(3), slice(3, 6), slice(6, 10))
        )
        assert low < middle < high


def test_the_expert_clears_generated_floors(seeds, tmp_path):
    for seed in seeds(50):
        save_floor(tmp_path / "floor.tmj", generate_floor(seed % 10 + 1, seed))
        assert climb("expert", Setup(seed, tmp_path / "floor.tmj"), minutes=10)[0].world.outcome == "won", (
            seed
        )


def test_a_bot_is_told_nothing_of_what_is_off_the_screen():
    wall = "#" * 30
    seen = observe(floor(f"{wall}\n#@ s{' ' * 22}s?s#\n{wall}"), [])
    assert len(seen.people) == 1 and not seen.pickups and len(seen.terrain[0]) < 20


@pytest.mark.parametrize("level", [1, 7])
def test_the_keyboard_alone_is_enough_to_clear_a_floor(level):
    """Plays the expert's wishes through the arrow keys, Shift and Space, with no pointer."""
    run = Run(POST_OFFICE, Setup(1, level, "easy"))
    for wish in islice(run.bot("expert"), seconds(600)):
        if run.world.floor.card or run.over:
            break
        facing, heading = run.world.player.angle, wish.heading("west", "east", "north", "south")
        keys = {key for key in wish.held if key.startswith("weapon")}
        turn = turn_between(facing, (wish.aim or 0) / 10)
        walk = turn_between(facing, bearing(*heading))
        if abs(turn) > 7:
            keys.add("right" if turn > 0 else "left")
        else:
            keys |= wish.held & {"fire"}
            if any(heading) and 25 < abs(walk) < 155:
                keys |= {"strafe", "right" if walk > 0 else "left"}
        if any(heading) and not 65 < abs(walk) < 115:
            keys.add("forward" if abs(walk) < 90 else "back")
        run.step(Actions(frozenset(keys), assisted=True))
    assert run.world.floor.card

"""Whatever `validate` passes can be finished. Dan's own body is the judge, moved by the game's `step`."""

import heapq
import math
import random
from itertools import count

import pytest
from msgspec.structs import replace

from tests.games.before_the_sun.levels.designs import FRONT_DOOR, NIGHTSTAND, design, write_house, write_room
from tests.games.before_the_sun.scenes import doing, play, press
from triplebill.cli import main
from triplebill.engine.levels.tiled import Thing, read_map
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.grid import block
from triplebill.games.before_the_sun.game import GAME
from triplebill.games.before_the_sun.levels import files
from triplebill.games.before_the_sun.levels.files import FOLDER
from triplebill.games.before_the_sun.levels.reading import KINDS
from triplebill.games.before_the_sun.rules.controllers import PlayerControl


def explore(world, goals_in, try_use):
    """Walks on from each place that has been reached, nearest a goal first, until pressing use works."""
    dan, order, entered = world.dan, count(), set()
    frontier, visited = [(0, next(order), (dan.room, dan.x, dan.y))], set()
    while frontier:
        *_, place = heapq.heappop(frontier)
        dan.room, dan.x, dan.y = place
        entered.add(dan.room)
        if (
            any(math.dist((dan.x, dan.y), (goal.x, goal.y)) < 70 for goal in goals_in(world.room))
            and try_use()
        ):
            return True
        for key in ("up", "left", "down", "right"):
            (dan.room, dan.x, dan.y), dan.controller, world.indoors, world.clock = (
                place,
                PlayerControl(),
                True,
                0,
            )
            play(world, f"{key} run", ticks=4)
            while doing(dan) == "DoorTransition":
                play(world)
            if (square := (dan.room, dan.x // 12, dan.y // 12)) not in visited:
                visited.add(square)
                goals = goals_in(world.room) or [
                    door for door in world.room.doors if door.leads_to not in entered
                ]
                gap = min((dan.distance_to(goal) for goal in goals), default=2000)
                heapq.heappush(frontier, (gap, next(order), (dan.room, dan.x, dan.y)))
    return False


def can_be_finished(level):
    """With nobody at home, since a way to finish is in question and not a player's skill."""
    world = GAME.start(Setup(level=level))
    world.house.roamers, world.house.ghosts, world.dan.invulnerable = [], [], 10**9
    for room in world.house.rooms:
        room.ghost_spawns, room.hazards = [], []
        for container in room.containers:
            container.alarmed = False

    def steal():
        press(world, "use")
        while doing(world.dan) == "Searching":
            play(world)
        return bool(world.dan.sack)

    def get_out():
        press(world, "use")
        return world.outcome == "won"

    def loot_in(room):
        return [*room.containers, *room.loot]

    return explore(world, loot_in, steal) and explore(world, lambda room: room.exits, get_out)


@pytest.fixture(autouse=True)
def little_game_data(tmp_path, monkeypatch):
    """It is quicker to load."""
    monkeypatch.setenv("TRIPLEBILL_DATA", str(write_room(tmp_path / "data" / "bare.tmj", design()).parent))


def walled(level, *cells):
    for x, y in cells:
        level.layers["walls"][y * 32 + x] = "wall"
    return level


AWKWARD = {
    "nothing to search": design(FRONT_DOOR),
    "no exit": design(NIGHTSTAND),
    "an exit in the very corner": design(NIGHTSTAND, ("exit", "window", 40, 120)),
    "an exit against furniture": design(NIGHTSTAND, ("exit", "window", 360, 220)),
    "an exit in front of the only container": walled(
        design(NIGHTSTAND, ("exit", "window", 340, 260)), *block(7, 4, 1, 4), *block(9, 4, 1, 4), (8, 4)
    ),
}


@pytest.mark.parametrize("level", AWKWARD.values(), ids=AWKWARD)
def test_an_awkward_room_passes_and_can_be_finished(tmp_path, level):
    path = write_room(tmp_path / "room.tmj", level)
    assert main(["validate", str(path)]) == 0 and can_be_finished(path)
    world = GAME.start(Setup(level=path))
    assert world.room.grid.fits(world.dan.x, world.dan.y, 15)


@pytest.mark.parametrize(
    "things", [[], [("furniture", "wardrobe", 320, 220)]], ids=["bare", "only a wardrobe"]
)
def test_a_house_with_nothing_that_can_always_be_searched_has_one_item_left_out(tmp_path, things):
    write_room(tmp_path / "data" / "bare.tmj", design(*things))
    assert sum(len(room.loot) for room in GAME.start(Setup(level=2)).open_house.rooms) == 1


def test_the_judge_fails_a_room_whose_loot_is_walled_in(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "playable", lambda level, *_: level)
    ring = set(block(6, 3, 5, 5)) - set(block(7, 4, 3, 3))
    assert not can_be_finished(
        write_room(tmp_path / "room.tmj", walled(design(NIGHTSTAND, FRONT_DOOR), *ring))
    )


def mutated(rng):
    level = read_map(rng.choice(sorted(FOLDER.glob("*.tmj"))))

    def anywhere():
        """Often on the very edge of a tile."""
        return [
            40 * rng.randrange(tiles) + rng.choice([0, 0, 20, 39.9, rng.uniform(0, 40)]) for tiles in (32, 16)
        ]

    for _ in range(rng.randint(1, 3)):
        chosen, name = rng.randrange(len(level.things)), rng.choice(["exit", "exit", "furniture", "roamer"])
        match rng.choice(["move", "add", "strip", "thin", "wall", "open"]):
            case "move":
                x, y = anywhere()
                level.things[chosen] = replace(level.things[chosen], x=x, y=y)
            case "add":
                level.things = [each for each in level.things if name != "exit" or each.type != name]
                level.things.append(Thing(name, *anywhere(), properties={"kind": rng.choice(KINDS[name])}))
            case "strip":
                level.things = [each for each in level.things if each.type != name]
            case "thin":
                level.things = [each for each in level.things if rng.random() < 0.3] + level.things[:1]
            case change:
                for x, y in block(
                    rng.randrange(32), rng.randrange(16), *rng.choice([(1, 9), (12, 1), (2, 2)])
                ):
                    if level.contains((x, y)):
                        level.layers["walls"][y * 32 + x] = "wall" if change == "wall" else ""
    return level


def test_every_mutated_room_that_passes_starts_and_can_be_finished(tmp_path, seeds):
    tried, passed = seeds(1000, sample=60), 0
    for seed in tried:
        path = write_room(tmp_path / "room.tmj", mutated(random.Random(seed)))
        if main(["validate", str(path)]) == 0:
            passed += 1
            assert can_be_finished(path), seed
    assert len(tried) / 4 < passed < len(tried)


def test_every_house_of_mutated_rooms_that_passes_starts_and_can_be_finished(tmp_path, seeds):
    tried, passed = seeds(500, sample=40), 0
    for seed in tried:
        rng = random.Random(seed)
        for name in ("a", "b"):
            write_room(tmp_path / f"{name}.tmj", mutated(rng))
        rows = [
            rng.choices(["a", "b", "bare", "bare", None], k=rng.randint(1, 3))
            for _ in range(rng.randint(1, 2))
        ]
        path = write_house(tmp_path / "house.json", rows, rng.randint(1, 6))
        if main(["validate", str(path)]) == 0:
            passed += 1
            assert can_be_finished(path), seed
    assert len(tried) / 4 < passed < len(tried)

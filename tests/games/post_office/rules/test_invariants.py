"""Random perks and random buttons, for one player or two, in a room that has one of everything."""

import msgspec
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.games.post_office.scenes import a, arm, floor, only, put, tile_map
from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.events import Damage
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.grid import SHOTS
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.levels.checks import faults_in
from triplebill.games.post_office.levels.things import ThingClass
from triplebill.games.post_office.rules.events import Fired, Respawned
from triplebill.games.post_office.rules.movement import obstacles_for
from triplebill.games.post_office.rules.step import step

EVERYTHING = """
    ####################
    #@ s = C  x  ! L E #
    # d  + >>>P    i   #
    #xi  # ~~ O  G   B #
    # D  % t  |  /     #
    #s T + r     N  K s#
    # o  R  V A   Y  e #
    #F   #  x   H    g #
    ####################
"""
KEY = {
    "C": a(Device.MAIL_CART),
    "!": a(Device.SWITCH, channel="c"),
    ">": a(Device.BELT, 90, channel="c"),
    "P": a(Device.PRESS),
    "L": a(Device.LASER, 180),
    "~": a(Device.PUDDLE),
    "O": a(Device.URN),
    "t": a(Device.RED_TAPE),
    "|": a(Device.STACK, 90),
    "/": a(Device.MIRROR),
    "T": a(Device.TELEPHONE),
    "K": a(Device.BREAKER, channel="c"),
    "A": a(Device.ALARM),
    "H": a(Device.SEARCHLIGHT, route="sweep"),
    "F": a(Job.ESCORT, channel="team"),
    "e": a(ThingClass.INNOCENT, channel="team"),
    "G": a(BodyKind.RIOT_GUARD, 270),
    "D": a(BodyKind.GUARD_DOG),
    "N": a(BodyKind.SNIPER, 270),
    "V": a(BodyKind.SUPERVISOR, 270),
    "Y": a(BodyKind.TURRET, 270, channel="c"),
    "o": a(BodyKind.DRONE, count=3),
    "g": a(BodyKind.SOLDIER, wave="boss"),
}
UNSHRUNK = Phase.reuse, Phase.generate
"""Shrinking a whole game takes minutes."""
BUTTONS = st.frozensets(st.sampled_from(POST_OFFICE.actions), max_size=4)
SEAT = st.builds(
    lambda held, aim: Actions(held | {"fire"}, aim=aim), BUTTONS, st.none() | st.integers(0, 3599)
)
SPANS = st.lists(st.tuples(SEAT, SEAT), min_size=12, max_size=24)
PERK_SETS = st.lists(st.frozensets(st.sampled_from(Perk)) | st.just(frozenset(Perk)), min_size=2, max_size=2)


def armed_game(number, seats, perk_sets, start):
    world = floor(
        EVERYTHING, number, key=KEY, routes={"sweep": [(8, 2), (17, 7)]}, players=seats, seed=number
    )
    for player, perks in zip(world.players, perk_sets, strict=False):
        player.perks, player.lives = sorted(perks), 9
        for gun, spec in GUNS.items():
            arm(world, gun, spec.max_ammo, player.seat)
    put(world.players[0], *start)
    return world


GAMES = st.tuples(
    st.integers(1, 10), st.integers(1, 2), PERK_SETS, st.sampled_from([(1, 1), (8, 4), (14, 3), (12, 6)])
)


def assert_no_shot_passed_a_wall(world, before):
    walls = world.plan.new_grid()
    walls.cells[:] = bytes(SHOTS * (wall == "wall") for wall in world.plan.walls)
    for shot in world.floor.shots:
        x, y, banks = before.get(shot.id, (shot.x, shot.y, shot.banks))
        assert walls.clear(*((x, y) if banks == shot.banks else (shot.x, shot.y)), shot.x, shot.y, SHOTS)


def assert_bold_facts(world, events, last_fired):
    for event in events:
        if isinstance(event, Fired) and event.source == "player":
            earlier = last_fired.get((event.who, event.weapon), -1000)
            assert world.floor.tally.ticks - earlier >= WEAPONS[event.weapon].reload
            last_fired[event.who, event.weapon] = world.floor.tally.ticks
        if isinstance(event, Damage) and event.source == "player":
            assert event.target != "player" or event.cause not in (
                "hammer",
                "handgun",
                "shotgun",
                "machine-gun",
            )
            if event.target == "soldier" and event.cause in ("hammer", "handgun", "shotgun", "machine-gun"):
                assert event.amount == WEAPONS[event.cause].damage
            unarmed = {"union-rep", "bubble-wrap"} & {*world.players[event.seat].perks}
            assert unarmed or event.cause.startswith(tuple(WEAPONS))
    for player in world.players:
        assert 0 <= player.health <= 100 and 0 <= player.armour <= 100 and 1 <= player.multiplier <= 5
        assert all(0 <= rounds <= GUNS[gun].max_ammo for gun, rounds in player.ammo.items())
    assert not (world.floor.card and world.floor.boss) and all(npc.health > 0 for npc in world.floor.npcs)


@settings(max_examples=30, phases=UNSHRUNK)
@given(game=GAMES, spans=SPANS)
def test_no_mix_of_perks_and_actions_breaks_an_invariant(game, spans):
    world, last_fired = armed_game(*game), {}
    for inputs in spans:
        for _ in range(25):
            before = {shot.id: (shot.x, shot.y, shot.banks) for shot in world.floor.shots}
            events = step(world, inputs[: len(world.players)])
            if only(Respawned, events):
                last_fired.clear()
            assert all(obstacles_for(world, it).fits(it.x, it.y, it.spec.radius) for it in world.bodies)
            assert not any(world.floor.grid.stops(*item.cell) for item in world.floor.items)
            assert_no_shot_passed_a_wall(world, before)
            assert_bold_facts(world, events, last_fired)


@settings(max_examples=8, phases=UNSHRUNK)
@given(game=GAMES, spans=SPANS)
def test_a_game_that_is_written_out_and_read_back_at_any_moment_goes_on_the_same(game, spans):
    unbroken, reread = (Run(POST_OFFICE, Setup(players=game[1]), armed_game(*game)) for _ in range(2))
    for inputs in spans:
        state = msgspec.json.decode(reread.snapshot(), type=POST_OFFICE.state_type)
        reread.world = state.with_content(reread.world.content)
        for _ in range(25):
            assert unbroken.step(*inputs[: game[1]]) == reread.step(*inputs[: game[1]])
    assert unbroken.digest() == reread.digest()


def test_the_room_that_has_one_of_everything_is_a_valid_floor():
    assert faults_in(tile_map(EVERYTHING, key=KEY, routes={"sweep": [(8, 2), (17, 7)]})) == []

"""What holds whatever the player does."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.zombie_wizards.scenes import player_of
from triplebill.engine.sim.actions import RETRY, Actions
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import DIFFICULTIES, Setup
from triplebill.games.zombie_wizards.content.arena import BACK, FOOTHOLD, FRONT, GROUND, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.game import GAME

BUTTONS = st.frozensets(st.sampled_from(GAME.actions), max_size=7)
SPANS = st.lists(st.tuples(st.integers(1, 70), BUTTONS, st.booleans()), min_size=15, max_size=40)


@settings(max_examples=40)
@given(st.integers(1, 10), st.integers(0, 2**32), st.sampled_from(DIFFICULTIES), SPANS)
def test_no_run_of_actions_leaves_anything_out_of_reach(level, seed, difficulty, spans):
    run = Run(GAME, Setup(seed, level, difficulty))
    world = run.world
    for ticks, held, slaughter in spans:
        player_of(world).inventory.learnt, player_of(world).mana = tuple(SCHOOLS), 100
        for wizard in world.room.wizards[: 3 * slaughter]:
            wizard.health = 1
        for _ in range(ticks):
            run.step(Actions(held))
        if world.outcome == "lost":
            run.step(RETRY)
        room, player = world.room, player_of(world)
        assert LEFT <= player.x <= RIGHT and BACK <= player.y <= FRONT
        assert (
            0 < player.health <= player.max_health and 0 <= player.mana <= player_of(world).inventory.max_mana
        )
        for target in [*room.foes(), *[room.orb] * bool(room.orb)]:
            assert LEFT <= target.x <= RIGHT and BACK <= target.y <= GROUND < FOOTHOLD
        assert all(0 < foe.health <= foe.max_health for foe in room.wizards)
        assert room.scene is not Scene.FIGHT or room.foes()

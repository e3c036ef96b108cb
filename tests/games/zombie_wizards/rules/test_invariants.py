"""What holds whatever the player does."""

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.games.zombie_wizards.scenes import FOREVER, only, player_of
from triplebill.engine.sim.actions import RETRY, Actions
from triplebill.engine.sim.events import Damage
from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import DIFFICULTIES, Setup
from triplebill.games.zombie_wizards.content.actions import DIRECTIONS, SPELL_BUTTONS, Action
from triplebill.games.zombie_wizards.content.arena import BACK, FRONT, GROUND, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.grandmaster import LAST_PHASE
from triplebill.games.zombie_wizards.content.lieutenants import lieutenant_below
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.rules.descent import enter_side_room
from triplebill.games.zombie_wizards.rules.events import Backlash

BUTTONS = st.frozensets(st.sampled_from(GAME.actions), max_size=7)
SPANS = st.lists(st.tuples(st.integers(1, 70), BUTTONS, st.booleans()), min_size=15, max_size=40)


RELIC_SETS = st.lists(st.sampled_from(Relic), unique=True, max_size=14).map(tuple)
MASTERIES = st.lists(st.sampled_from(School), unique=True, max_size=2).map(tuple)


@settings(max_examples=40, phases=[Phase.generate])
@given(st.integers(1, 10), st.integers(0, 2**32), st.sampled_from(DIFFICULTIES), SPANS, RELIC_SETS, MASTERIES)
def test_no_build_and_no_run_of_actions_leaves_anything_out_of_reach(
    level, seed, difficulty, spans, relics, mastered
):
    run = Run(GAME, Setup(seed, level, difficulty))
    world = run.world
    if lieutenant_below(level) and seed % 2:
        enter_side_room(world, SideRoom.DUEL)
    player_of(world).inventory.relics, player_of(world).inventory.mastered = relics, mastered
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
            lowest = FRONT if getattr(target, "dive", None) else GROUND
            assert LEFT <= target.x <= RIGHT and BACK <= target.y <= lowest
        assert all(0 < foe.health <= foe.max_health for foe in room.wizards)
        assert room.scene is not Scene.FIGHT or room.foes() or room.formation.to_come


def build(seed, number):
    """A level, with a random third of the relics and two masteries."""
    run, rng = Run(GAME, Setup(seed, number)), Rng(seed)
    inventory = player_of(run.world).inventory
    inventory.relics, inventory.mastered = (
        tuple(rng.shuffled(list(Relic))[:10]),
        tuple(rng.shuffled(inventory.learnt)[:2]),
    )
    inventory.weapons, inventory.potions = tuple(Weapon), 0
    return run, rng


def test_no_build_gets_damage_past_a_dark_wizard_without_a_third_coming_back(seeds):
    for seed in seeds(40, sample=6):
        run, rng = build(seed, 5)
        events = []
        while not run.over and run.ticks < 60 * 60:
            held = {
                Action.FIRE,
                rng.pick([*SPELL_BUTTONS, *DIRECTIONS, Action.DASH, Action.NEXT_SCHOOL, Action.NEXT_WEAPON]),
            }
            events += [
                event for _ in range(15) if not run.over for event in run.step(Actions(frozenset(held)))
            ]
        blows = only(Damage, events)
        dealt = [it.amount for it in blows if it.source == "player"]
        assert dealt and len(only(Backlash, events)) == len(dealt)
        assert (run.world.outcome, run.world.level) == ("lost", 5)


def test_no_build_takes_the_last_point_from_donnys_bite(seeds):
    for seed in seeds(40, sample=6):
        run, rng = build(seed, 10)
        boss, events = run.world.room.boss, []
        boss.health, boss.ward, boss.wants_minions, boss.heading, boss.phase = 12, 0, False, 0, LAST_PHASE
        boss.donny.health = boss.donny.max_health = boss.rest = FOREVER
        while not run.over and run.ticks < 60 * 60:
            held = {Action.FIRE, rng.pick([*SPELL_BUTTONS, Action.NEXT_SCHOOL, Action.NEXT_WEAPON])}
            events += [
                event for _ in range(5) if not run.over for event in run.step(Actions(frozenset(held)))
            ]
        last = [it for it in only(Damage, events) if it.target == "boss"][-1]
        assert (run.world.outcome, last.source, last.amount) == ("won", "donny", 1)

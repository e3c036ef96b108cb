"""Whatever a player can come to hold can be shown, heard and counted, in any mode and on any level."""

import random

import pytest
from msgspec.structs import replace

from tests.games.post_office.scenes import arm
from tests.shell.phones import SIDEWAYS, UPRIGHT
from triplebill.engine.sim.clock import TICK, seconds
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import DIFFICULTIES, Setup
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.tools import TOOLS, Tip
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.weapons import WEAPONS
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.phone.phone import Phone


def equip_couriers(world, rng):
    for weapon in WEAPONS:
        arm(world, weapon)
    for player in world.players:
        player.perks = rng.sample(list(Perk), 9)


def equip_dog_owners(world, rng):
    for held in (player.inventory for player in world.players):
        held.learnt, held.weapons = tuple(SCHOOLS), tuple(Weapon)
        held.relics, held.mastered = tuple(rng.sample(list(Relic), 12)), tuple(rng.sample(list(SCHOOLS), 3))


def equip_burglar(world, rng):
    world.dan.tools = {tool: spec.uses for tool, spec in TOOLS.items()}
    world.dan.power_ups, world.open_house.tips = rng.sample(list(PowerUp), 3), list(Tip)


EQUIP = {"post-office": equip_couriers, "zombie-wizards": equip_dog_owners, "before-the-sun": equip_burglar}


class Fumbler:
    """The expert, who now and then presses something that it never would."""

    def __init__(self, moves, actions, rng):
        self._moves, self._actions, self._rng = moves, actions, rng

    def actions(self, _):
        meant = next(self._moves)
        slips = self._rng.random() < 0.02
        return replace(meant, held=meant.held | {self._rng.choice(self._actions)}) if slips else meant


@pytest.mark.parametrize("name", GAMES)
def test_a_random_build_is_shown_without_a_crash(atlas, seeds, whole, name):
    game = GAMES[name]
    for seed in seeds(40):
        rng, app = random.Random(seed), App(atlas)
        level = rng.randint(1, 6 if name == "before-the-sun" else 10)
        mode, players = rng.choice(list(game.modes)), rng.randint(1, game.max_players)
        run = Run(game, Setup(seed, level, rng.choice(DIFFICULTIES), mode, players))
        EQUIP[name](run.world, rng)
        seats = [Fumbler(run.bot("expert", seat), sorted(game.actions), rng) for seat in range(players)]
        app.play(run).session.seats[:] = seats
        phone = Phone(app, rng.choice([UPRIGHT, SIDEWAYS]))
        for number in range(seconds(180 if whole else 20) // 6):
            frame = app.frame(6 * TICK)
            assert (frame if number % 10 else phone.laid_out(frame)).commands
        assert run.ticks > seconds(1) and not app.notices.waiting

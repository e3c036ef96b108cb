import pytest

from tests.games.before_the_sun.scenes import house, leave, night, only, press, room
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import DIFFICULTIES as ALL_DIFFICULTIES
from triplebill.engine.sim.setup import Setup
from triplebill.games.before_the_sun.bindings import BINDINGS
from triplebill.games.before_the_sun.content import (
    doorways,
    foes,
    furniture,
    gaits,
    heat,
    household,
    items,
    minds,
    modes,
    noises,
    power_ups,
    street,
    tiles,
    tools,
    weapons,
)
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.game import GAME
from triplebill.games.before_the_sun.levels.reading import GROUND_IDS, KINDS, WALL_IDS
from triplebill.games.before_the_sun.levels.tilesets import THINGS, TILES
from triplebill.games.before_the_sun.rules.events import Banked, Found
from triplebill.games.before_the_sun.rules.spawn import go_in
from triplebill.games.before_the_sun.view import (
    actors,
    animation,
    caught,
    decor,
    dressing,
    feels,
    gates,
    hud,
    keyhole,
    pickings,
)

ROWS = {
    "sides": (doorways.SIDES, doorways.Side),
    "door phases": (doorways.PHASE_TICKS, doorways.DoorPhase),
    "foes": (foes.FOES, foes.FoeKind),
    "containers": (furniture.CONTAINERS, furniture.ContainerKind),
    "fixtures": (furniture.FIXTURES, furniture.FixtureKind),
    "hazards": (furniture.HAZARDS, furniture.HazardKind),
    "lights": (furniture.LIGHTS, furniture.LightKind),
    "gaits": (gaits.GAITS, gaits.Gait),
    "items": (items.ITEMS, items.Item),
    "modes": (modes.MODES, modes.NightMode),
    "difficulties": (modes.DIFFICULTIES, ALL_DIFFICULTIES),
    "noises": (noises.NOISES, noises.NoiseKind),
    "power-ups": (power_ups.POWER_UPS, power_ups.PowerUp),
    "refreshments": (power_ups.REFRESHMENTS, power_ups.Refreshment),
    "grounds": (tiles.GROUNDS, tiles.Ground),
    "weapons": (weapons.WEAPONS, weapons.Weapon),
    "missiles": (weapons.MISSILES, weapons.MissileKind),
    "bindings": ([binding.action for binding in BINDINGS], Action),
    "mood looks": (actors.MOOD_LOOKS, minds.Mood),
    "heights": (actors.HEIGHTS, foes.FoeKind),
    "strides": (animation.STRIDES, gaits.Gait),
    "dressings": (dressing.DRESSINGS, tiles.INDOOR_KINDS),
    "activity looks": (hud.ACTIVITY_LOOKS, minds.Activity),
    "exit signs": (pickings.SIGN_OFFSETS, furniture.ExitKind),
    "decors": (decor.DECORS, street.HOUSES),
    "tool feels": (feels.TOOL_FEELS, tools.Tool),
    "reactions": (feels.REACTIONS, household.Reaction),
    "giveaways": (caught.GIVEAWAYS, minds.Giveaway),
    "verdicts": (gates.VERDICTS, heat.Verdict),
    "overheard": (keyhole.OVERHEARD, foes.FoeKind),
    "wakings": (feels.WAKINGS, minds.Waking),
    "summons": (feels.SUMMONS_SOUNDS, minds.Summons),
    "noise feels": (
        feels.NOISE_FEELS,
        [*noises.NoiseKind, *tiles.Ground, *furniture.HazardKind, *furniture.ContainerKind],
    ),
    "hurts": (feels.HURTS, [*foes.Blow, *(kind for kind, spec in furniture.HAZARDS.items() if spec.hurts)]),
}


@pytest.mark.parametrize(("table", "kinds"), ROWS.values(), ids=ROWS)
def test_every_kind_has_one_row(table, kinds):
    assert sorted(table) == sorted(kinds)


def test_every_kind_that_a_designer_may_place_is_in_a_tileset():
    assert {tile.type for tile in TILES.tiles} == {*GROUND_IDS, *WALL_IDS}
    placeable = {(name, kind) for name, kinds in KINDS.items() for kind in kinds or [""]}
    assert {(tile.type, tile.kind) for tile in THINGS.tiles} == placeable


def test_every_sound_that_a_row_names_is_baked(atlas):
    named = {row.feel.sound for row in feels.NOISE_FEELS.values()} | set(feels.SUMMONS_SOUNDS.values())
    named |= {row.sound for row in vars(feels).values() if isinstance(row, feels.Feel)}
    named |= {row.sound for row in (*feels.TOOL_FEELS.values(), *feels.REACTIONS.values())}
    assert named <= atlas.pack(GAME.name).sounds.keys()


@pytest.mark.parametrize("number", range(1, 7))
def test_a_snapshot_is_under_40_kb(number, seeds):
    for seed in seeds(100, sample=5):
        world = night(seed, number, "hard")
        go_in(world)
        assert len(Run(GAME, Setup(), world).snapshot()) < 40_000


def test_state_holds_an_items_id_and_the_command_line_gets_its_name():
    world = house(room(furniture=[("nightstand", 15, 8)]), power_ups=["pk-flux"])
    world.room.containers[0].item = items.Item.SULTANS_LAMP
    assert [found.thing for found in only(Found, press(world, "use", wait=4))] == ["sultan's lamp"]
    run = Run(GAME, Setup(), world)
    player = run.report()["player"]
    assert (player["sack"], player["power_ups"], player["room"]) == (["sultan's lamp"], ["pk-flux"], "hall")
    assert b'"sack":["sultans-lamp"]' in run.snapshot()
    assert [banked.items for banked in only(Banked, leave(world))] == [("sultan's lamp",)]
    assert run.report()["player"]["room"] == "street"


def test_each_mode_is_described_in_one_line():
    assert all(0 < len(mode.description) <= 100 for mode in GAME.modes.values())
    assert "25% bonus" in GAME.modes["standard"].description
    assert "score nothing" in GAME.modes["all-or-nothing"].description

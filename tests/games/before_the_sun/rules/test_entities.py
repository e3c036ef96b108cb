from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.before_the_sun.scenes import doing, house, hurts, night, only, play, press, put, room
from triplebill.engine.sim.actions import Actions
from triplebill.games.before_the_sun.content.foes import Blow, FoeKind
from triplebill.games.before_the_sun.game import GAME
from triplebill.games.before_the_sun.rules.controllers import Haunting
from triplebill.games.before_the_sun.rules.damage import hurt_dan
from triplebill.games.before_the_sun.rules.events import Banked, DoorPhaseBegan
from triplebill.games.before_the_sun.rules.sack import worth
from triplebill.games.before_the_sun.rules.spawn import go_in
from triplebill.games.before_the_sun.rules.step import step


def test_a_door_swaps_in_a_controller_that_works_in_three_phases_and_hands_back_within_a_second():
    world = house(room(), room(), dan=(30, 9))
    player_control, phases, ticks = world.dan.controller, [], 0
    while doing(world.dan) == "PlayerControl":
        phases += only(DoorPhaseBegan, play(world, "right"))
    while doing(world.dan) == "DoorTransition":
        hurt_dan(world, FoeKind.POLICE, Blow.TRUNCHEON, world.dan)
        phases += only(DoorPhaseBegan, play(world, "left fire"))
        ticks += 1
    hurt_dan(world, FoeKind.POLICE, Blow.TRUNCHEON, world.dan)
    assert [door.phase for door in phases] == ["enter", "scroll", "leave"] and ticks < 60
    assert world.dan.controller is player_control
    assert (world.dan.room, world.dan.cell, world.dan.health) == (1, (1, 9), 3)


def test_an_entity_moves_only_with_a_controller():
    world = house(room(ghosts=[("drifter", 5, 9), ("drifter", 25, 9)]))
    moving, static = world.house.ghosts
    static.controller = None
    play(world, seconds=3)
    assert moving.x != 220 and (static.x, static.y) == (1020, 380)


def test_an_entity_collides_only_with_a_hitbox():
    def gets_past(kind):
        world = house(room(furniture=[(kind, 17, 9)]))
        play(world, "right", seconds=1.5)
        return world.dan.cell[0] > 17

    assert gets_past("cat") and not gets_past("armchair")


def test_a_wall_tile_puts_both_the_tile_and_an_entity_with_no_sprite_on_the_map():
    world = house(room(walls=[(17, 9)]))
    [wall] = [each for each in world.room.walls if each.cell == (17, 9)]
    assert world.room.plan.walls[9 * 32 + 17] and wall.hitbox and not wall.sprite
    play(world, "right", seconds=1)
    assert world.dan.cell == (16, 9)


def test_a_rooms_enemies_return_to_their_places_when_it_is_loaded_and_searched_furniture_stays_searched():
    world = house(room(ghosts=[("drifter", 8, 9)], furniture=[("nightstand", 29, 3)]), room(), dan=(29, 4))
    press(world, "use", wait=4)
    world.house.ghosts[0].controller = Haunting(700, 200)
    play(world, seconds=3)
    assert world.house.ghosts[0].cell != (8, 9)
    put(world, 30, 9)
    play(world, "right", seconds=1.1)
    while world.dan.room:
        play(world, "left")
    assert world.house.ghosts[0].cell == (8, 9) and world.room.containers[0].searched


def test_a_constable_at_the_door_cannot_hurt_dan_as_he_arrives():
    world = house(room(), room(sleepers=[("police", 2, 9)]), dan=(30, 9))
    world.house.roamers[0].unrest = 99
    assert not hurts(play(world, "right", seconds=1) + play(world, "fire", seconds=0.9))


moves = st.lists(
    st.tuples(
        st.frozensets(st.sampled_from(GAME.actions), max_size=3),
        st.integers(1, 90),
        st.integers(0, 40),
    ),
    min_size=20,
    max_size=50,
)


def all_the_loot(world, robbing=None):
    """In pounds, wherever it is."""
    robbing = robbing or world.open_house
    items = [each.item for here in robbing.rooms for each in here.containers]
    items += [each.kind for here in robbing.rooms for each in here.loot]
    items += [each.item for each in robbing.missiles]
    return world.banked + worth([*world.dan.sack, *filter(None, items)])


@settings(max_examples=40)
@given(seed=st.integers(0, 1000), number=st.integers(1, 6), moves=moves)
def test_no_run_of_actions_traps_dan_or_banks_an_item_twice(seed, number, moves):
    """Between moves he is put by a door, a container or an exit, so that random presses do something."""
    world = night(seed, number)
    go_in(world)
    dan, banked = world.dan, 0
    for held, ticks, choice in moves:
        here = world.room
        places = [(e.x, e.y + 40) for e in here.containers] + [(e.x, e.y) for e in (*here.exits, *here.loot)]
        places += [(min(max(door.x, 58), 1222), min(max(door.y, 138), 582)) for door in here.doors]
        if choice < len(places) and doing(dan) == "PlayerControl" and here.grid.fits(*places[choice], 15):
            dan.x, dan.y = places[choice]
        for container in here.containers:
            container.progress = max(container.progress, 2000)
        for _ in range(ticks):
            dan.health, robbing, before = 3, world.open_house, all_the_loot(world)
            for event in step(world, (Actions(held),)):
                banked += event.value if isinstance(event, Banked) else 0
            assert all_the_loot(world, robbing) == before
        assert banked == world.banked
        if world.outcome == "playing" and doing(dan) != "Searching" and dan.health:
            play(world, seconds=1 if doing(dan) == "DoorTransition" else None)
            play(world, "drop" if doing(dan) in ("Hiding", "Peeping") else "")
            assert doing(dan) == "PlayerControl" and world.room.grid.fits(dan.x, dan.y, 15)

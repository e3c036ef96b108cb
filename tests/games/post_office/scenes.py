"""Small floors drawn in text, and ways to play them.

# wall   = glass   + door   d desk   c cabinet   x photocopier   E elevator (its top left)
@ start, facing east   s soldier, facing west   i innocent   B boss   ? the pickup that is named
"""

from textwrap import dedent

from triplebill.engine.sim import clock
from triplebill.engine.sim.actions import Actions, aim_at
from triplebill.engine.sim.events import Damage
from triplebill.games.post_office.floors.reading import plan_of
from triplebill.games.post_office.generator.draft import Area, Draft
from triplebill.games.post_office.rules.arrival import new_game
from triplebill.games.post_office.rules.events import Fired
from triplebill.games.post_office.rules.harm import Blow, hurt
from triplebill.games.post_office.rules.tower import step
from triplebill.games.post_office.rules.weapons import WEAPONS

WALLS = {"#": "wall", "=": "glass", "+": "door"}
PROPS = {"d": "side-table", "c": "cabinet", "x": "photocopier"}
PEOPLE = {
    "@": ("start", 90),
    "s": ("soldier", 270),
    "i": ("innocent", 0),
    "B": ("boss", 270),
    "E": ("elevator", 0),
}

HALL = """
    ################
    #              #
    #              #
    #           E  #
    # @      B     #
    #              #
    #              #
    #              #
    ################
"""


def tile_map(picture, number=1, pickup="first-aid", boss=""):
    """A scene with no boss gets one, and an elevator, in a sealed room far away."""
    rows = dedent(picture).strip("\n").split("\n")
    if not any("B" in row for row in rows):
        rows += [""] * 12 + ["######", "#B E #", "#    #", "######"]
    draft = Draft(max(map(len, rows)), len(rows), number, "Test")
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            draft.ground[x, y] = "lino"
            if mark in WALLS:
                draft.build(Area(x, y, 1, 1), WALLS[mark])
            elif mark in PROPS:
                draft.put("prop", x, y, PROPS[mark])
            elif mark in PEOPLE:
                draft.put(PEOPLE[mark][0], x, y, boss if mark == "B" else "", PEOPLE[mark][1])
            elif mark == "?":
                draft.put("pickup", x, y, pickup)
    return draft.tile_map()


def floor(picture, number=1, *, holding=None, seed=0, difficulty="normal", **kinds):
    world = new_game([plan_of(tile_map(picture, number, **kinds))], seed, difficulty)
    if holding:
        arm(world, holding)
    return world


def arm(world, weapon, rounds=50):
    player = world.player
    player.weapons = list(dict.fromkeys([*player.weapons, weapon]))
    player.weapon = weapon
    if WEAPONS[weapon].most:
        player.ammo[weapon] = rounds


def play(world, held="", seconds=None, ticks=1, aim=None):
    """Holds some buttons, and returns what happened."""
    actions = Actions(frozenset(held.split()), aim=None if aim is None else aim_at(aim))
    return [
        event
        for _ in range(clock.seconds(seconds) if seconds else ticks)
        for event in step(world, (actions,))
    ]


def pull_trigger(world, wait=0.6):
    return play(world, "fire") + play(world, seconds=wait)


def dummies(world):
    """Roots everyone else to the spot, with health to spare."""
    for soldier in world.floor.soldiers:
        soldier.mode, soldier.timer, soldier.health = "startled", 10_000, 10_000
    for innocent in world.floor.innocents:
        innocent.mode, innocent.timer = "cowering", 10_000
    return world


def wound(world, amount):
    """Takes exactly that much from the player on normal, where enemies deal 0.4 of their damage."""
    hurt(world, world.player, Blow("soldier", "handgun", round(amount / 0.4), 0, knock=0))


def beat_boss(world):
    boss = world.floor.boss
    boss.mode, boss.allowance = "winded", 1
    hurt(world, boss, Blow("player", "handgun", boss.health, 0))
    return play(world)


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def shots_by(source, events):
    return [event for event in only(Fired, events) if event.source == source]


def damage_to(target, events):
    return [event.amount for event in only(Damage, events) if event.target == target]

"""Small floors drawn in text, and ways to play them.

# wall   = glass   + door   d desk   c cabinet   x photocopier   E elevator (its top left)
@ start, facing east   s soldier, facing west   i innocent   B boss   ? the pickup that is named
R red door   r its card   U blue door   u its card   % thin wall
"""

from textwrap import dedent

from msgspec.structs import replace

from triplebill.engine.levels.tiled import Thing, TileMap, drawn_line, save_map
from triplebill.engine.sim import clock
from triplebill.engine.sim.actions import Actions, aim_at
from triplebill.engine.sim.events import Damage
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.grid import TILE, block, centre
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.bosses import BossKind, usual_boss
from triplebill.games.post_office.content.modes import BossMode, EnemyMode, InnocentMode
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.tiles import Ground, Wall
from triplebill.games.post_office.content.tower import Content
from triplebill.games.post_office.content.weapons import GUNS, Weapon
from triplebill.games.post_office.levels.editing import LEVELS
from triplebill.games.post_office.levels.reading import plan_of
from triplebill.games.post_office.levels.things import ThingClass, tile_kind
from triplebill.games.post_office.rules.blows import Blow
from triplebill.games.post_office.rules.damage import hurt
from triplebill.games.post_office.rules.events import Fired
from triplebill.games.post_office.rules.spawn import new_game
from triplebill.games.post_office.rules.state import Attacker
from triplebill.games.post_office.rules.step import step

WALLS = {
    "#": Wall.PLAIN,
    "=": Wall.GLASS,
    "+": Wall.DOOR,
    "R": Wall.RED_DOOR,
    "U": Wall.BLUE_DOOR,
    "%": Wall.THIN,
}
LEGEND = {
    "d": (Prop.SIDE_TABLE, 0, {}),
    "c": (Prop.CABINET, 0, {}),
    "x": (Prop.PHOTOCOPIER, 0, {}),
    "@": (ThingClass.START, 90, {}),
    "s": (BodyKind.SOLDIER, 270, {}),
    "i": (ThingClass.INNOCENT, 0, {}),
    "E": (ThingClass.ELEVATOR, 0, {}),
    "r": (Pickup.RED_KEYCARD, 0, {}),
    "u": (Pickup.BLUE_KEYCARD, 0, {}),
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
EMPTY_HALL = HALL.replace("B", " ").replace("E", " ")
BOSS_ELSEWHERE = "\n".join(
    [
        "#" * 30,
        "#@                        E  #",
        "#                            #",
        "#  " + "#" * 27,
        *["#  #"] * 16,
        "#  " + "#" * 27,
        "#                        B   #",
        "#                            #",
        "#" * 30,
    ]
)
"""The elevator is along one corridor, and the boss is far off the screen at the end of another."""


def a(what, rotation=0, **properties):
    """For a scene's `key`: a class or a kind, with its rotation and properties. People face up unturned."""
    return what, rotation, properties


def tile_map(picture, number=1, pickup="first-aid", boss="", key=None, routes=None):
    """A scene with no boss gets one, and an elevator, in a sealed room far away.

    `key` gives other letters a thing or a list of them, and `routes` the tiles of each route by name.
    """
    rows = dedent(picture).strip("\n").split("\n")
    if not any("B" in row for row in rows):
        rows += [""] * 12 + ["######", "#B E #", "#    #", "######"]
    legend = {
        **LEGEND,
        "B": a(BossKind(boss or usual_boss(number)), 270),
        "?": a(Pickup(pickup)),
        **(key or {}),
    }
    width = max(map(len, rows))
    letters = "".join(row.ljust(width) for row in rows)
    things = [drawn_line("route", [*map(centre, cells)], name) for name, cells in (routes or {}).items()]
    for (x, y), letter in zip(block(0, 0, width, len(rows)), letters, strict=True):
        if letter != " " and letter not in WALLS:
            wanted = legend[letter]
            things += [_thing(x, y, *each) for each in (wanted if isinstance(wanted, list) else [wanted])]
    return TileMap(
        width,
        len(rows),
        {"game": "post-office", "format": 1, "floor": number, "name": "Test"},
        {
            "floor": [Ground.LINO.value] * len(letters),
            "walls": [str(WALLS.get(each, "")) for each in letters],
        },
        things,
    )


def _thing(x, y, what, rotation, properties):
    """With its top left on that tile."""
    tile = tile_kind(what)
    thing = Thing(tile.type, 0, 0, rotation, {**({"kind": tile.kind} if tile.kind else {}), **properties})
    width, height = LEVELS.size(thing)
    return replace(thing, x=(x + width / 2) * TILE, y=(y + height / 2) * TILE)


def floor(picture, number=1, *, holding=None, seed=0, difficulty="normal", players=1, **kinds):
    world = new_game(
        Content.of(plan_of(tile_map(picture, number, **kinds))),
        number,
        Setup(seed, difficulty=difficulty, players=players),
    )
    if holding:
        arm(world, holding)
    return world


def tower(picture, numbers, players=1, **kinds):
    """The same scene on several floors."""
    content = Content.of(*(plan_of(tile_map(picture, number, **kinds)) for number in numbers))
    return new_game(content, numbers[0], Setup(players=players))


def save_floor(path, level):
    save_map(path, level, list(LEVELS.format.tilesets.values()), LEVELS.format.folder)


def arm(world, weapon, rounds=50, seat=0):
    player, weapon = world.players[seat], Weapon(weapon)
    player.weapons = list(dict.fromkeys([*player.weapons, weapon]))
    player.weapon = weapon
    if weapon in GUNS:
        player.ammo[weapon] = rounds


def play(world, held="", seconds=None, ticks=1, aim=None):
    """Holds some buttons, with a `|` between each seat's, and returns what happened."""
    seats = [*held.split("|"), ""][: len(world.players)]
    inputs = tuple(
        Actions(frozenset(each.split()), aim=None if aim is None else aim_at(aim)) for each in seats
    )
    return [
        event for _ in range(clock.seconds(seconds) if seconds else ticks) for event in step(world, inputs)
    ]


def pull_trigger(world, wait=0.6):
    return play(world, "fire") + play(world, seconds=wait)


def dummies(world, health=10_000):
    """Roots everyone else to the spot, with health to spare or, given None, their own."""
    for soldier in world.floor.enemies:
        soldier.mode, soldier.timer, soldier.health = EnemyMode.STARTLED, 10_000, health or soldier.health
    for innocent in world.floor.innocents:
        innocent.mode, innocent.timer = InnocentMode.COWERING, 10_000
    return world


def wound(world, amount, seat=0):
    """Takes exactly that much from the player on normal, where enemies deal 0.4 of their damage."""
    hurt(
        world,
        world.players[seat],
        Blow(Attacker(99, BodyKind.SOLDIER), Weapon.HANDGUN, round(amount / 0.4), 0, knockback=0),
    )


def beat_boss(world):
    boss = world.floor.boss
    boss.mode, boss.allowance, boss.enraged = BossMode.WINDED, 1, True
    hurt(world, boss, Blow(world.players[0].as_attacker, Weapon.HANDGUN, boss.health, 0, knockback=0))
    return play(world)


def finish(world):
    """Beats the boss and steps into the elevator. Returns the card."""
    beat_boss(world)
    world.players[0].x, world.players[0].y = world.plan.elevator.x, world.plan.elevator.y
    play(world)
    return world.floor.card


def ride_up(world):
    """Finishes the floor, waits out the card, and takes the first perk."""
    finish(world)
    events = play(world, seconds=13)
    return events + play(world, "confirm|confirm") + play(world)


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def shots_by(source, events):
    return [event for event in only(Fired, events) if event.source == source]


def damage_to(target, events):
    return [event.amount for event in only(Damage, events) if event.target == target]


def room(*rows, margin=2):
    """Some rows, with so many empty ones above and below, inside four walls."""
    width = max(map(len, rows))
    inside = [*[""] * margin, *rows, *[""] * margin]
    return "\n".join(["#" * (width + 2), *(f"#{row.ljust(width)}#" for row in inside), "#" * (width + 2)])


def sturdy(world):
    for player in world.players:
        player.health, player.armour = 1_000_000, 0
    return world


def with_perks(world, *perks):
    world.players[0].perks = [Perk(perk) for perk in perks]
    return world


def causes(target, events):
    """What has hurt someone of that kind, in order."""
    return [event.cause for event in only(Damage, events) if event.target == target]


def until(world, kind, held="", aim=None, most=15):
    """Plays until there is an event of that type, and returns all that happened."""
    events = []
    for _ in range(clock.seconds(most)):
        events += (latest := play(world, held, aim=aim))
        if only(kind, latest):
            return events
    raise AssertionError(f"no {kind.__name__} in {most} seconds")


def put(body, column, row):
    body.x, body.y = centre((column, row))

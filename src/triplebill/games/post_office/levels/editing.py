"""What the editor, `validate` and `generate` are told about floors."""

from triplebill.engine.levels.campaign import numbered_stem
from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.files import FORMAT
from triplebill.engine.levels.spec import LevelSpec, PaletteTab, PropertyField
from triplebill.engine.levels.tiled import Thing, TileKind, TileMap
from triplebill.engine.levels.tiled.model import Properties
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, block, cell_at, centre
from triplebill.games.post_office.content.bodies import ENEMIES, USUAL_SWARM
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.plan import TOP_FLOOR
from triplebill.games.post_office.content.props import PropSpec
from triplebill.games.post_office.content.tiles import Ground, Wall
from triplebill.games.post_office.levels.campaigns import CAMPAIGNS
from triplebill.games.post_office.levels.files import LEVEL_FORMAT, NAME, export_campaign
from triplebill.games.post_office.levels.generator import generate_floor
from triplebill.games.post_office.levels.reading import floor_number
from triplebill.games.post_office.levels.things import (
    CHOICES,
    KINDS,
    ONE_EACH,
    ThingClass,
    ids,
    properties_of,
    shape_of,
)
from triplebill.games.post_office.levels.tilesets import THINGS
from triplebill.games.post_office.levels.wires import WIRING
from triplebill.games.post_office.rules.state import World
from triplebill.games.post_office.view.swatches import draw_swatch, draw_thing, draw_tile, tile_look

_COLUMNS, _ROWS = 40, 30
_NUMBERS = range(1, TOP_FLOOR + 1)
_PEOPLE = ThingClass.START, ThingClass.ELEVATOR, *ENEMIES, ThingClass.INNOCENT, ThingClass.BOSS
_MACHINERY = ThingClass.DEVICE, Device.SWITCH, Device.SHUTTER, Device.ALARM, ThingClass.WAVE
_PRIZES = ThingClass.PICKUP, ThingClass.SECRET, ThingClass.JOB, ThingClass.TARGET
_ABOUT = {
    "order": ("An ambusher lies low until a player is near.", "stand"),
    "route": ("The line that it follows. The route tool draws one.", "none"),
    "wave": ("It arrives when this channel calls. Wire it to a wave, an alarm or the boss.", "none"),
    "round": ("A wave's rounds come one after another.", "1"),
    "carries": ("What it drops when it is beaten.", "nothing"),
    "count": ("How many are in the swarm.", str(USUAL_SWARM)),
    "channel": ("Things with one channel work each other. The wire tool sets it.", "none"),
    "name": ("What a job calls them.", "none"),
    "text": ("The words that a player sees.", ""),
    "reward": ("What doing it earns.", "nothing"),
    "open": ("An open shutter slams for a wave. A shut one opens for a switch.", "false"),
    "phase": ("How many quarters of the beat it is behind.", "0"),
}
"""Each property's help, and what it is when left blank."""


def _thing_fields(thing: Thing) -> list[PropertyField]:
    fields = [PropertyField("kind", [*filter(None, KINDS[thing.type])])] if KINDS.get(thing.type) else []
    return [
        *fields,
        *(PropertyField(name, CHOICES.get(name, ()), *_ABOUT[name]) for name in properties_of(thing)),
    ]


def _size(thing: Thing) -> tuple[int, int]:
    shape = shape_of(thing)
    return shape.size(thing.rotation) if shape else (1, 1)


def _depth(thing: Thing) -> int:
    shape = shape_of(thing)
    if not shape or thing.type == ThingClass.ELEVATOR:
        return 1
    return -1 if (isinstance(shape, PropSpec) and shape.underfoot) or kind_of(thing) == Device.BELT else 0


def _blank(properties: Properties) -> TileMap:
    edges = (x in (0, _COLUMNS - 1) or y in (0, _ROWS - 1) for x, y in block(0, 0, _COLUMNS, _ROWS))
    return TileMap(
        _COLUMNS,
        _ROWS,
        {"game": NAME, "format": FORMAT, "floor": 1, "name": "Offices", **properties},
        {
            "floor": [Ground.GREY_CARPET.value] * (_COLUMNS * _ROWS),
            "walls": [Wall.PLAIN.value if edge else "" for edge in edges],
        },
        [
            Thing(ThingClass.START.value, *centre((_COLUMNS // 2, _ROWS - 3)), id=1),
            Thing(ThingClass.ELEVATOR.value, _COLUMNS // 2 * TILE, 2 * TILE, id=2),
            Thing(ThingClass.BOSS.value, *centre((_COLUMNS // 2, 6)), rotation=180, id=3),
        ],
    )


def _put_player(world: World, place: Point) -> None:
    if not world.floor.grid.stops(*cell_at(*place)):
        [player] = world.players
        player.x, player.y = centre(cell_at(*place))


LEVELS = LevelSpec(
    format=LEVEL_FORMAT,
    noun="floor",
    tabs=[
        PaletteTab("Walls", "walls", [TileKind(wall) for wall in ids(Wall)]),
        PaletteTab("Ground", "floor", [TileKind(ground) for ground in ids(Ground)]),
        PaletteTab("People", "things", THINGS.of_class(*_PEOPLE)),
        PaletteTab("Pickups", "things", THINGS.of_class(*_PRIZES)),
        PaletteTab("Props", "things", THINGS.of_class(ThingClass.PROP)),
        PaletteTab("Devices", "things", THINGS.of_class(*_MACHINERY)),
    ],
    level_fields=[
        PropertyField("name", help="Shown on arrival."),
        PropertyField("floor", _NUMBERS, "Its place in the order."),
        PropertyField(
            "danger", _NUMBERS, "Its army is as tough as that floor's, with its usual kit.", "as floor"
        ),
        PropertyField("look", _NUMBERS, "It has the walls and the view of that floor.", "as floor"),
    ],
    thing_fields=_thing_fields,
    size=_size,
    only_one=ONE_EACH,
    blank=_blank,
    draw_swatch=draw_swatch,
    draw_thing=draw_thing,
    depth=_depth,
    draw_tile=draw_tile,
    tile_reach=1,
    tile_look=tile_look,
    campaigns=CAMPAIGNS,
    put_player=_put_player,
    player_position=lambda world: (world.players[0].x, world.players[0].y),
    export=export_campaign,
    file_name=lambda level: numbered_stem(level, floor_number(level) or 1),
    numbered_by="floor",
    generate=generate_floor,
    numbers=_NUMBERS,
    spacing=lambda thing: int(thing.type in (*ENEMIES, ThingClass.INNOCENT)),
    wiring=WIRING,
    resizes=True,
    turns=True,
)

"""What the editor and `validate` are told about chambers."""

from triplebill.engine.levels.campaign import numbered_stem
from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.files import FORMAT
from triplebill.engine.levels.spec import LevelSpec, PaletteTab, PropertyField
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.levels.tiled.model import TILE_LAYERS, Properties
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, centre
from triplebill.games.zombie_wizards.content.arena import FOOTHOLD, FRONT, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.chambers import Look
from triplebill.games.zombie_wizards.content.furniture import Patch, Prop
from triplebill.games.zombie_wizards.content.manoeuvres import Manoeuvre
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.levels.campaigns import CAMPAIGNS
from triplebill.games.zombie_wizards.levels.files import LEVEL_FORMAT, NAME, export_campaign
from triplebill.games.zombie_wizards.levels.reading import level_number, wave_of
from triplebill.games.zombie_wizards.levels.things import (
    BLOCK_OF,
    COLUMNS,
    COURSES,
    DIALS,
    KINDS,
    NUMBERS,
    PROPERTIES,
    ROWS,
    THINGS,
    TILES,
    WAVES,
    ThingClass,
)
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.view.swatches import draw_swatch, draw_thing, draw_tile


def _thing_fields(thing: Thing) -> list[PropertyField]:
    wave = PropertyField("wave", WAVES, "It files in once the waves before are slain.", "1")
    fields = PropertyField("kind", KINDS.get(thing.type, ())), wave
    return [field for field in fields if field.name in PROPERTIES.get(thing.type, ())]


def _blank(properties: Properties) -> TileMap:
    rank = [centre((column, 3)) for column in range(12, 21, 2)]
    return TileMap(
        COLUMNS,
        ROWS,
        {"game": NAME, "format": FORMAT, "level": 1, "name": "The Chamber", "look": "cellar", **properties},
        {layer: [""] * (COLUMNS * ROWS) for layer in TILE_LAYERS},
        [
            Thing(ThingClass.WIZARD.value, x, y, properties={"kind": School.BASIC.value}, id=number)
            for number, (x, y) in enumerate(rank, 1)
        ],
    )


def _put_player(world: World, place: Point) -> None:
    if LEFT <= place[0] <= RIGHT and FOOTHOLD <= place[1] <= FRONT:
        world.players[0].x, world.players[0].y = place


LEVELS = LevelSpec(
    format=LEVEL_FORMAT,
    noun="chamber",
    tabs=[
        PaletteTab("Cover", "walls", TILES.of_class(*COURSES)),
        PaletteTab("Floor", "floor", TILES.of_class(*Patch)),
        PaletteTab("Fight", "things", THINGS.of_class(ThingClass.WIZARD, ThingClass.GRANDMASTER, *BLOCK_OF)),
        PaletteTab("Props", "things", THINGS.of_class(ThingClass.PROP)),
    ],
    level_fields=[
        PropertyField("name", help="Shown on arrival."),
        PropertyField("level", NUMBERS, "Its place in the order, and how tough its wizards are."),
        PropertyField("look", [look.value for look in Look], "Its floor, walls and light."),
        PropertyField("orb", [*map(str, School)], "The schools that its orb teaches.", "no orb", many=True),
        PropertyField("manoeuvres", [*map(str, Manoeuvre)], "They are made in turn.", "none", many=True),
        *(PropertyField(name, it.allowed, it.help, str(it.usual)) for name, it in DIALS.items()),
    ],
    thing_fields=_thing_fields,
    size=lambda thing: (3, 1) if thing.type == ThingClass.MIRROR else (1, 1),
    only_one=[ThingClass.GRANDMASTER],
    blank=_blank,
    draw_swatch=draw_swatch,
    draw_thing=draw_thing,
    depth=lambda thing: 0 if kind_of(thing) == Prop.SIGIL else thing.y,
    draw_tile=draw_tile,
    tile_reach=0,
    campaigns=CAMPAIGNS,
    put_player=_put_player,
    player_position=lambda world: (world.players[0].x, world.players[0].y),
    export=export_campaign,
    file_name=lambda level: numbered_stem(level, level_number(level) or 1),
    numbered_by="level",
    numbers=NUMBERS,
    spacing=lambda thing: int(thing.type == ThingClass.WIZARD),
    caption=lambda thing: "" if wave_of(thing) == 1 else str(wave_of(thing) or "?"),
    headroom=TILE / 2,
)

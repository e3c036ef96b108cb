"""Links and files that are cut off, damaged or hostile. Each is played or refused, and no more."""

import json
import random
import re
import subprocess
import sys
import zipfile
from collections import Counter

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from tests.shell.campaigns.making import CHAMBERS, FLOORS, example, files_of, floors, house, zipped
from triplebill.engine.draw.atlas import load_atlas
from triplebill.engine.errors import BadInputError
from triplebill.engine.files import logging_reads
from triplebill.engine.input.devices import Devices
from triplebill.engine.levels.campaign import Campaign
from triplebill.engine.levels.packing import pack
from triplebill.engine.levels.tiled import encode_map
from triplebill.engine.levels.tiled.xml_write import encode_xml
from triplebill.engine.links import find_link, make_link
from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.campaigns.checks import require_sound
from triplebill.shell.campaigns.playing import game_of
from triplebill.shell.campaigns.reading import read_data, read_file, spec_of
from triplebill.shell.campaigns.writing import as_campaign, campaign_file, campaign_in, link_to
from triplebill.shell.catalogue import LEVEL_SPECS
from triplebill.shell.session import GameSession

SITE = "https://example.org/games/triple-bill/"
ODD = [
    0,
    -1,
    1,
    7,
    257,
    10**7,
    2**63,
    -(2**63),
    0.5,
    1e300,
    True,
    None,
    "",
    "x",
    "../x",
    "NaN",
    "1e999",
    "\0",
]
ODD += ["soldier", "route", "door", [], {}, [[]], [0] * 600, "9" * 5000]


def _as_read(thing):
    return replace(thing, id=0, properties=frozenset(thing.properties.items()))


def test_a_link_holds_every_shipped_map_and_generated_floors_in_under_4000_characters(seeds):
    shipped = [
        read_file(path).work for spec in LEVEL_SPECS.values() for path in spec.format.folder.glob("*.tmj")
    ]
    for level in [*shipped, *(FLOORS.generate(number, seed) for number in (10, 99) for seed in seeds(100))]:
        link = link_to(level, SITE)
        (back,) = campaign_in(find_link(link)).levels
        assert len(link) < 4000 and back.layers == level.layers and back.properties == level.properties
        assert Counter(map(_as_read, back.things)) == Counter(map(_as_read, level.things))


def test_a_link_that_is_cut_off_anywhere_says_so():
    link = link_to(floors(1), SITE)
    for length in range(link.index(".", len(SITE)) + 1, len(link)):
        with pytest.raises(BadInputError, match="cut off"):
            campaign_in(find_link(link[:length]))


def _with_tileset(source):
    files = files_of(floors(1))
    return files | {
        "01-room-1.tmj": files["01-room-1.tmj"].replace(
            b'"post-office-tiles.tsj"', json.dumps(source).encode()
        )
    }


def _symbolic_link():
    entry = zipfile.ZipInfo("shortcut.tmj")
    entry.external_attr = 0o120777 << 16
    return {entry: "../elsewhere"}


@pytest.mark.parametrize(
    "outside", ["../up.tsj", "a/../../up.tsj", "/root.tsj", "..\\up.tsj", "C:\\up.tsj", "http://x/y"]
)
def test_whatever_leads_outside_a_campaign_refuses_it_by_name_and_nothing_is_read(outside):
    listed = files_of(floors(1)) | {"campaign.json": json.dumps({"levels": [outside]})}
    for files in {**files_of(floors(1)), outside: "?"}, _with_tileset(outside), listed:
        with logging_reads() as read, pytest.raises(BadInputError, match="leads outside") as refusal:
            read_data("x.zip", zipped(files))
        assert re.split(r"[/\\]", outside)[-1] in str(refusal.value) and not read


def test_a_symbolic_link_refuses_a_campaign_by_name():
    with pytest.raises(BadInputError, match=r"shortcut\.tmj: it is a symbolic link"):
        read_data("x.zip", zipped(files_of(floors(1)) | _symbolic_link()))


@pytest.mark.parametrize("name", ["../den", "/den", "..", "a\\b", "C:den"])
def test_a_room_in_a_link_cannot_be_named_as_a_path(name):
    grid = replace(house(), places=(((0, 0), name),), rooms={name: house().rooms["den"]})
    with pytest.raises(BadInputError, match="damaged"):
        campaign_in(find_link(link_to(grid, SITE)))


def _packed(change):
    """A link whose check is right, whatever has been done to what it holds."""
    fields = msgpack.decode(pack(floors(1), FLOORS.format)[1:])
    change(fields)
    return make_link(SITE, "campaign", b"\1" + msgpack.encode(fields))


def _largest(fields, copies):
    level, layer = fields[1][0], [[0], [1], [256 * 256]]
    level[1:3], level[5] = [256, 256], [layer, layer]
    fields[1] *= copies


def _lying_about_its_size():
    data = zipped({"bomb.tmj": bytes(200_000_000)})
    return data.replace((200_000_000).to_bytes(4, "little"), (100).to_bytes(4, "little"))


def _laughs():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return f'<?xml version="1.0"?><!DOCTYPE map [<!ENTITY e0 "ha">{entities}]><map>&e9;</map>'


def _over_the_limits():
    level, tileset = map(files_of(floors(1)).get, ("01-room-1.tmj", "post-office-tiles.tsj"))
    crowded = replace(FLOORS.blank({}), things=FLOORS.blank({}).things * 1700)
    return {
        "limit of 2,097,152 bytes": make_link(SITE, "level", bytes(50_000_000)),
        "over the limit of 256 x 256": _packed(lambda fields: fields[1][0].__setitem__(1, 10**9)),
        "limit of 1,000,000 tiles": _packed(lambda fields: _largest(fields, 99)),
        "opened: the campaign is over the limit of 200 files": _packed(lambda it: it[1].extend(it[1] * 200)),
        "5,100 objects are over the limit of 5,000": link_to(crowded, SITE),
        "x.zip: the campaign is over the limit of 200 files": zipped({f"{n}.txt": "" for n in range(201)}),
        "campaign is over the limit of 200 files": zipped({f"{n}/": "" for n in range(20_000)}),
        "big.png: the file is over the limit of 8 MB": zipped({"big.png": bytes(8 * 2**20 + 1)}),
        "4.png: it takes the campaign over the limit of 32 MB": zipped(
            {f"{n}.png": bytes(7 * 2**20) for n in range(5)}
        ),
        "a.tmj: it takes the campaign over the limit of 32 MB": zipped(
            {"a.tmj": level + b" " * 7 * 2**20, "campaign.json": json.dumps({"levels": ["a.tmj"] * 99})}
        ),
        "bomb.tmj: it is damaged, locked, or larger than it claims": _lying_about_its_size(),
        "a.tmj: it is compressed in an unusual way": zipped({"a.tmj": level}, zipfile.ZIP_BZIP2),
        "a.tmx: the file declares XML entities": zipped({"a.tmx": _laughs()}),
        "b.tmx: the file is nested too deeply": zipped(
            {"b.tmx": "<map>" + "<group>" * 9999 + "</group>" * 9999 + "</map>"}
        ),
        "c.tmx: the file is over the limit of 300,000 parts": zipped({"c.tmx": "<map>" + "<a/>" * 2_000_000}),
        "c.tmj: the file is over the limit of 300,000 parts": zipped(
            {"c.tmj": '{"layers": [' + "{}," * 2_000_000}
        ),
        "c.json: the file is over the limit of 300,000 parts": zipped(
            {"c.json": '{"rooms": [' + '["a"],' * 1_000_000}
        ),
        "limit of 1,000 layers": zipped(
            {"a.tmj": level.replace(b'"layers": [', b'"layers": [' + b"{}," * 9999)}
        ),
        "12.tmj: it takes the campaign over the limit of 32 MB": zipped(
            {f"{n}.tmj": level for n in range(99)} | {"post-office-tiles.tsj": tileset + b" " * 7 * 2**20}
        ),
        "256 x 256": zipped({"a.tmj": level.replace(b'"width": 40', b'"width": 40000')}),
    }


_UNDER_A_CAP = """
import resource, sys
from pathlib import Path
from triplebill.cli import main
resource.setrlimit(resource.RLIMIT_DATA, (300 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
for path in sys.argv[1:]:
    assert main(["validate", path if path.endswith(".zip") else Path(path).read_text()]) == 2
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_each_limit_is_refused_by_name_under_caps_on_memory_and_work(tmp_path):
    cases, paths = _over_the_limits(), []
    for number, data in enumerate(cases.values()):
        paths.append(tmp_path / str(number) / ("x.zip" if isinstance(data, bytes) else "link.txt"))
        paths[-1].parent.mkdir()
        paths[-1].write_bytes(data if isinstance(data, bytes) else data.encode())
    done = subprocess.run(
        [sys.executable, "-c", _UNDER_A_CAP, *paths], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    for words, line in zip(cases, done.stderr.splitlines(), strict=True):
        assert words in line


def _spoiled(value, rng):
    """Decoded JSON or MessagePack, with one value somewhere in it changed, repeated or taken away."""
    holder, key = [value], 0
    root = holder
    while isinstance(inner := holder[key], list | dict) and inner and (holder is root or rng.random() < 0.9):
        holder, key = inner, rng.choice(list(inner)) if isinstance(inner, dict) else rng.randrange(len(inner))
    chance = rng.random()
    if chance < 0.1 and holder is not root:
        del holder[key]
    elif chance < 0.2 and isinstance(holder, list):
        holder.append(holder[key])
    elif chance < 0.6 and isinstance(holder[key], int | float):
        holder[key] += rng.choice((-40, -3, -1, 1, 2, 40))
    else:
        holder[key] = rng.choice(ODD)
    return root[0]


def _scratched(data, rng):
    at, length = rng.randrange(len(data)), rng.choice((0, 1, 1, 4, 50))
    return data[:at] + rng.randbytes(rng.choice((0, length))) + data[at + length :] if length else data[:at]


def damaged_link(campaign, rng):
    data = pack(campaign, spec_of(campaign).format)
    data = (
        _scratched(data, rng)
        if rng.random() < 0.2
        else b"\1" + msgpack.encode(_spoiled(msgpack.decode(data[1:]), rng))
    )
    return campaign_in(find_link(make_link(SITE, "campaign", data)))


def damaged_file(campaign, rng):
    files = files_of(campaign)
    if rng.random() < 0.3:
        return read_data("x.zip", _scratched(zipped(files), rng)).work
    name = rng.choice(sorted(files))
    return read_data("x.zip", zipped(files | {name: json.dumps(_spoiled(json.loads(files[name]), rng))})).work


def damaged_xml(campaign, rng):
    level = campaign.levels[0] if campaign.game != "before-the-sun" else campaign.levels[0].rooms["den"]
    text = encode_xml(json.loads(encode_map(level, list(spec_of(level).format.tilesets.values())))).decode()
    if rng.random() < 0.2:
        return read_data("x.tmx", _scratched(text.encode(), rng)).work
    part = rng.choice(
        list(re.finditer(rng.choice((r'(?<==")[^"]*', r"\w+(?==)", r"<[^>]*/>", r"(?<=<)\w+")), text))
    )
    odd = rng.choice(
        [str(rng.choice(ODD)), part[0] * 2, "data", "tile", "object", "properties", "<layer/>", "gid"]
    )
    return read_data("x.tmx", (text[: part.start()] + odd + text[part.end() :]).encode()).work


def samples():
    floor, chamber = example("post-office").levels[1], CHAMBERS.blank({"orb": "ice", "lull": 900})
    story = {"title": "A", "opening": "Once.", "kit": ()}
    return [
        Campaign("post-office", (floor,), **story),
        Campaign("zombie-wizards", (chamber, chamber), **story),
        Campaign("before-the-sun", (house(1), house(3)), **story),
    ]


def fuzz(damage, seeds):
    """How many were refused, and how many played."""
    campaigns, atlas, refused = samples(), load_atlas(), 0
    for seed in seeds:
        try:
            campaign = as_campaign(damage(campaigns[seed % len(campaigns)], random.Random(seed)))
            require_sound(spec_of(campaign), campaign)
            game = game_of(campaign_in(find_link(link_to(campaign, SITE))))
        except BadInputError as refusal:
            assert "\n" not in str(refusal), seed
            refused += 1
            continue
        except Exception as error:
            raise AssertionError(f"seed {seed}") from error
        session = GameSession(atlas, Devices(), Run(game, Setup(seed)))
        for _ in range(3):
            session.tick(NOTHING)
        session.draw()
        campaign_file(campaign, pictures=False)
    return refused, len(seeds) - refused


@pytest.mark.usefixtures("atlas")
@pytest.mark.parametrize("damage", [damaged_link, damaged_file, damaged_xml])
def test_any_damaged_link_campaign_or_xml_is_refused_in_one_line_or_plays(damage, seeds):
    refused, played = fuzz(damage, seeds(3000, sample=60))
    assert refused and played

"""Checks levels. Exits 1 for a level with faults, and 2 for a file that cannot be read as one."""

import json
from argparse import ArgumentParser, Namespace
from itertools import zip_longest
from pathlib import Path

from triplebill.assets.bake import ready_atlas
from triplebill.cli.messages import complain, one_line
from triplebill.cli.sources import label_of, open_shared
from triplebill.engine.errors import BadInputError, unknown, warn
from triplebill.engine.files import read_text
from triplebill.engine.levels.campaign import LONGEST_STORY, LONGEST_TITLE, maps_of
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.files import game_of
from triplebill.engine.levels.format import LevelFormat
from triplebill.engine.levels.tiled import TileMap, read_map
from triplebill.engine.levels.warnings import shown_text, warnings_in
from triplebill.shell.campaigns.checks import faults_of
from triplebill.shell.campaigns.reading import Opened, spec_of
from triplebill.shell.campaigns.writing import as_campaign
from triplebill.shell.catalogue import KNOWN_FORMATS, LEVEL_SPECS

_SHOWN = {"title": LONGEST_TITLE, "author": LONGEST_TITLE, "opening": LONGEST_STORY, "ending": LONGEST_STORY}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a level, a campaign file or a link")


def run(options: Namespace) -> int:
    status = 0
    for source in options.files:
        label = label_of(source)
        try:
            shared = open_shared(source)
            faults = _shared_faults(label, shared) if shared else _faults(Path(source))
        except BadInputError as error:
            complain(error)
            status = 2
            continue
        for line in [*map(str, faults)] or ["ok"]:
            print(one_line(f"{label}: {line}"))
        status = max(status, 1 if faults else 0)
    return status


def _shared_faults(label: str, shared: Opened) -> list[Fault]:
    campaign, spec = as_campaign(shared.work), spec_of(shared.work)
    _warn_of_letters(label, "".join([campaign.title, campaign.author, campaign.opening, campaign.ending]))
    for name, longest in _SHOWN.items():
        if len(words := getattr(campaign, name)) > longest:
            warn(f"{label}: its {name!r} has {len(words)} letters, and only {longest} are shown")
    for name, level in zip_longest(shared.names, campaign.levels):
        for tile_map in maps_of(level):
            _warn_of(f"{label}: {name}" if name else label, tile_map, spec.format)
    return faults_of(spec, campaign, shared.names)


def _faults(path: Path) -> list[Fault]:
    for spec in LEVEL_SPECS.values():
        if (faults := spec.other_faults(path)) is not None:
            _warn_of_letters(str(path), json.dumps(json.loads(read_text(path)), ensure_ascii=False))
            return faults
    tile_map = read_map(path, KNOWN_FORMATS)
    name = game_of(tile_map, path)
    if name not in LEVEL_SPECS:
        raise BadInputError(f"{path}: {unknown('game', name, LEVEL_SPECS)}")
    level_format = LEVEL_SPECS[name].format
    _warn_of(str(path), tile_map, level_format)
    return level_format.faults(tile_map)


def _warn_of(label: str, tile_map: TileMap, level_format: LevelFormat) -> None:
    for words in warnings_in(tile_map, level_format):
        warn(f"{label}: {words}")
    for place, _, words in shown_text(tile_map, level_format):
        _warn_of_letters(f"{label}: {place}", words)


def _warn_of_letters(place: str, words: str) -> None:
    if not words.isascii() and (missing := ready_atlas().missing_letters(words)):
        warn(f"{place}: the game's font lacks {missing!r}, and shows a question mark for each")

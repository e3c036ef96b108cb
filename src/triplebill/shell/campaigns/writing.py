"""What a designer has made, as a file or a link that needs nothing else."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec.structs import replace

from triplebill.engine.errors import BadInputError, blamed_on
from triplebill.engine.files import SIZE_LIMIT, read_bytes
from triplebill.engine.levels.campaign import (
    Allowance,
    Campaign,
    Level,
    RoomGrid,
    Work,
    maps_of,
    numbered_stem,
)
from triplebill.engine.levels.grids import encode_grid
from triplebill.engine.levels.packing import pack, unpack
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import TileMap, encode_map, encode_tileset
from triplebill.engine.levels.tiled.write import contents
from triplebill.engine.links import Link, make_link
from triplebill.shell.campaigns.archive import TOTAL_LIMIT, read_archive, write_archive
from triplebill.shell.campaigns.checks import name_of
from triplebill.shell.campaigns.reading import MANIFEST, Manifest, spec_of
from triplebill.shell.catalogue import LEVEL_SPECS

LEVEL_LINK, CAMPAIGN_LINK = LINK_KINDS = "level", "campaign"
LONGEST_LINK = 16_000
"""Browsers take far more, but mail and chat programs cut it off."""
_LINK_LIMIT = SIZE_LIMIT // 4
"""Unpacked. A packed byte can become a hundred in memory."""


class TooLongError(BadInputError):
    """It can still be shared as a file."""


def as_campaign(work: Work, name: str = "") -> Campaign:
    """With every room that its houses name, so that it plays alike whichever rooms the game has."""
    spec = spec_of(work)
    if not isinstance(work, Campaign):
        work = Campaign(
            spec.format.game, (work,), "" if name_of(work) else name.replace("-", " ").capitalize()
        )
    return replace(work, levels=tuple(_with_every_room(spec, level) for level in work.levels))


def link_to(work: Work, site: str, name: str = "") -> str:
    link = whole_link(
        as_campaign(work, name), site, CAMPAIGN_LINK if isinstance(work, Campaign) else LEVEL_LINK
    )
    if len(link) > LONGEST_LINK:
        raise TooLongError(
            f"it is too long for a link ({len(link):,} characters, and the most is {LONGEST_LINK:,})"
        )
    return link


def whole_link(campaign: Campaign, site: str = "", kind: str = CAMPAIGN_LINK) -> str:
    """However long."""
    return make_link(site, kind, pack(campaign, spec_of(campaign).format))


def campaign_in(link: Link) -> Campaign:
    if link.kind not in LINK_KINDS:
        raise BadInputError("This link does not hold a level, or has been altered.")
    data = link.unpack(_LINK_LIMIT)
    with blamed_on("This link cannot be opened"):
        campaign = unpack(data, {name: spec.format for name, spec in LEVEL_SPECS.items()})
        parts = [*campaign.levels, *maps_of(campaign)]
        if any(str(part.properties.get("game")).strip().lower() != campaign.game for part in parts):
            raise BadInputError(f"not all of it is for {campaign.game}")
    return campaign


def campaign_file(campaign: Campaign, *, pictures: bool = True) -> bytes:
    """Unzipped, it opens in Tiled. The games do not need the tilesets' `pictures`."""
    level_format, allowance = spec_of(campaign).format, Allowance()
    for each in maps_of(campaign):
        allowance.spend(each)
    files: dict[str, bytes] = {}
    names = []
    for place, level in enumerate(campaign.levels, 1):
        stem = numbered_stem(level, place)
        names.append(f"{stem}.tmj" if isinstance(level, TileMap) else f"{stem}/house.json")
        files |= _level_files(level, names[-1])
    manifest = Manifest(
        game=campaign.game,
        title=campaign.title or next(map(name_of, campaign.levels), ""),
        author=campaign.author,
        levels=names,
        kit=None if campaign.kit is None else list(campaign.kit),
        opening=campaign.opening,
        ending=campaign.ending,
    )
    for name, tileset in level_format.tilesets.items():
        files[name] = encode_tileset(tileset)
        if pictures and (picture := contents(level_format.folder / f"{tileset.name}.png")):
            files[f"{tileset.name}.png"] = picture
    return write_archive({MANIFEST: msgspec.json.format(msgspec.json.encode(manifest)) + b"\n", **files})


def would_lose_nothing(path: Path, campaign: Campaign) -> bool:
    """Whether its file has only what writing it again would put there. One zipped by hand may have more."""
    theirs = read_archive(read_bytes(path, TOTAL_LIMIT))
    try:
        ours = read_archive(campaign_file(as_campaign(campaign), pictures=False))
    except BadInputError:
        return False
    tilesets = {Path(name).stem for name in spec_of(campaign).format.tilesets}
    return all(ours.get(name) == data for name, data in theirs.items() if Path(name).stem not in tilesets)


def _level_files(level: Level, name: str) -> Mapping[str, bytes]:
    """A house has a folder, so that its rooms' names are its own."""
    tilesets = list(spec_of(level).format.tilesets.values())
    if isinstance(level, TileMap):
        return {name: encode_map(level, tilesets)}
    folder, above = name.partition("/")[0], [replace(each, name=f"../{each.name}") for each in tilesets]
    rooms = {f"{folder}/{each}.tmj": encode_map(room, above) for each, room in level.rooms.items()}
    return {name: encode_grid(level), **rooms}


def _with_every_room(spec: AnyLevelSpec, level: Level) -> Level:
    if not (isinstance(level, RoomGrid) and spec.grids):
        return level
    names = [name for _, name in level.places]
    rooms = level.rooms if level.rooms.keys() >= {*names} else {**spec.grids.library(), **level.rooms}
    return replace(level, rooms={name: rooms[name] for name in names if name in rooms})

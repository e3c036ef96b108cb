"""Small campaigns, and their files."""

import io
import random
import zipfile

from msgspec.structs import replace

from triplebill.engine.levels.campaign import Campaign
from triplebill.shell.campaigns.library import example_file
from triplebill.shell.campaigns.reading import read_file
from triplebill.shell.campaigns.writing import campaign_file
from triplebill.shell.catalogue import LEVEL_SPECS

FLOORS, CHAMBERS, ROOMS = LEVEL_SPECS.values()


def floors(*numbers, **details):
    levels = tuple(FLOORS.blank({"floor": number, "name": f"Room {number}"}) for number in numbers)
    return Campaign("post-office", levels, **{"title": "Night Shift", "author": "A. Clerk", **details})


def house(number=1):
    """Of one room, which is its own."""
    grid = ROOMS.grids.blank
    return replace(
        grid,
        properties=grid.properties | {"house": number},
        places=(((0, 0), "den"),),
        rooms={"den": ROOMS.blank({})},
    )


def too_long_for_a_link():
    """Its ground is noise, which will not pack."""
    rng, level = random.Random(0), FLOORS.blank({})
    grounds = [item.type for item in FLOORS.tabs[1].items]
    layers = (level.layers | {"floor": rng.choices(grounds, k=40 * 30)} for _ in range(20))
    return Campaign("post-office", tuple(replace(level, layers=each) for each in layers), "Long")


def example(game):
    return read_file(example_file(game)).work


def files_of(campaign):
    with zipfile.ZipFile(io.BytesIO(campaign_file(campaign, pictures=False))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()

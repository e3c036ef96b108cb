"""A link or a campaign file, where a command takes a level."""

import os
import re
from pathlib import Path

from triplebill.engine.errors import BadInputError
from triplebill.engine.links import CUT_OFF, find_link
from triplebill.shell.campaigns.reading import Opened, is_campaign_file, read_file
from triplebill.shell.campaigns.writing import campaign_in

_ADDRESS = re.compile(r"\s*<?(https?|file)://")


def is_link(text: str) -> bool:
    return not os.path.lexists(text) and bool(_ADDRESS.match(text) or find_link(text))


def label_of(text: str) -> str:
    return "the link" if is_link(text) else str(Path(text))


def open_shared(text: str) -> Opened | None:
    """None for any other file. Nothing is fetched: a link holds all of its levels."""
    if not is_link(text):
        return read_file(Path(text)) if is_campaign_file(Path(text)) else None
    if not (link := find_link(text)):
        raise BadInputError(CUT_OFF)
    campaign = campaign_in(link)
    return Opened(campaign)

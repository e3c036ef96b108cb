"""Levels and campaigns that are dropped on the window, chosen, pasted or followed as links."""

from collections.abc import Callable
from pathlib import Path

from triplebill.engine.errors import blamed_on
from triplebill.engine.files import SIZE_LIMIT, decoded_text
from triplebill.engine.game import AnyGame
from triplebill.engine.levels.campaign import Campaign
from triplebill.engine.levels.files import MAP_SUFFIXES
from triplebill.engine.levels.grids import is_grid
from triplebill.engine.links import Link
from triplebill.shell.campaigns.archive import is_archive
from triplebill.shell.campaigns.checks import require_sound
from triplebill.shell.campaigns.library import CampaignLibrary
from triplebill.shell.campaigns.reading import Opened, read_data, read_file, spec_of
from triplebill.shell.campaigns.writing import LINK_KINDS, as_campaign, campaign_in
from triplebill.shell.exchange import ArrivedFile, Exchange
from triplebill.shell.inbox import Inbox


def holds_levels(file: ArrivedFile) -> bool:
    if is_archive(file.name, file.data) or file.name.lower().endswith(MAP_SUFFIXES):
        return True
    text = decoded_text(file.data[:SIZE_LIMIT]) if file.name.lower().endswith(".json") else ""
    return '"tilewidth"' in text or (is_grid(text) and '"house"' in text and '"data"' not in text)


def open_arrival(file: ArrivedFile) -> Opened:
    """Where its place is known, a level's tilesets and rooms are found beside it."""
    return read_file(file.path) if file.path else read_data(file.name, file.data)


def welcome_campaigns(
    inbox: Inbox, library: CampaignLibrary, exchange: Exchange, show: Callable[[AnyGame], None]
) -> None:
    """Each joins the library, and its title screen is shown."""

    def welcome(campaign: Campaign, source: str, names: tuple[str, ...] = ()) -> None:
        with blamed_on(f"{source} cannot be played"):
            require_sound(spec_of(campaign), campaign, names)
            game = library.add(campaign)
        exchange.ask_for_lasting_storage()
        show(game)

    def open_link(link: Link) -> None:
        welcome(as_campaign(campaign_in(link)), "This link")

    def open_file(file: ArrivedFile) -> bool:
        if known := holds_levels(file):
            opened = open_arrival(file)
            welcome(as_campaign(opened.work, Path(file.name).stem), file.name, opened.names)
        return known

    inbox.link_openers |= dict.fromkeys(LINK_KINDS, open_link)
    inbox.file_openers.append(open_file)

"""Sending work out of the editor, as a link or as a file."""

from collections.abc import Callable

from triplebill.editor.files.document import Document
from triplebill.editor.ui.dialog import CANCEL, Answer, Dialog
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.campaign import RoomGrid, file_stem
from triplebill.engine.levels.grids import encode_grid
from triplebill.engine.levels.tiled import TileMap, encode_map
from triplebill.engine.levels.tiled.original import encode_revised
from triplebill.shell.campaigns.checks import require_sound
from triplebill.shell.campaigns.reading import ITSELF
from triplebill.shell.campaigns.writing import TooLongError, as_campaign, campaign_file, link_to
from triplebill.shell.exchange import Exchange


def share_dialog(document: Document, exchange: Exchange, say: Callable[[str], None]) -> Dialog:
    work, noun, stem = document.work, document.noun, file_stem(document.stem) or document.noun

    def give(suffix: str, encode: Callable[[], bytes]) -> Callable[[], None]:
        return lambda: say(f"It is {exchange.give_file(stem + suffix, encode())}")

    def copy() -> None:
        exchange.copy(link)
        say(f"The link is copied: {len(link):,} characters. Paste it to a friend.")

    files = [Answer("Download a zip", give(".zip", lambda: campaign_file(as_campaign(work, stem))))]
    about_files = "The zip plays when it is dropped on the game. Unzipped, it opens in Tiled."
    if not document.store.has_folders and (alone := _as_one_file(document)):
        files.append(Answer(f"Download the {document.suffixes[0]}", give(document.suffixes[0], alone)))
    try:
        require_sound(document.spec, work)
        link = link_to(work, exchange.site, stem)
    except TooLongError as error:
        return Dialog(
            f"Share this {noun} as a file", f"As {error}, send a file.\n{about_files}", [*files, CANCEL]
        )
    except BadInputError as error:
        words = f"Mend its faults to get a link. The first: {error}.\nA file keeps it as it is."
        return Dialog(f"This {noun} is unfinished", words, [*files, CANCEL])
    words = f"The link holds the whole {noun}, and plays it at {exchange.site}\n{about_files}"
    return Dialog(f"Share this {noun}", words, [Answer("Copy the link", copy), *files, CANCEL])


def _as_one_file(document: Document) -> Callable[[], bytes] | None:
    """A map keeps all that it was opened with, such as the designer's own layers."""
    work, level_format, name = document.work, document.spec.format, document.stem + document.suffixes[0]
    if isinstance(work, RoomGrid) and not work.rooms:
        return lambda: encode_grid(work)
    if not isinstance(work, TileMap):
        return None
    if original := document.originals.get(ITSELF):
        return lambda: encode_revised(name, work, original, level_format.known._replace(files={}))
    return lambda: encode_map(work, list(level_format.tilesets.values()))

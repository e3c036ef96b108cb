"""A campaign as a game of its own, which the shell then treats as it does any other."""

import dataclasses
import hashlib
import re
import textwrap

from triplebill.engine.game import AnyGame, Illustration, Mode, Page
from triplebill.engine.levels.campaign import LONGEST_STORY, LONGEST_TITLE, Campaign, one_line_of
from triplebill.engine.levels.packing import pack
from triplebill.shell.campaigns.checks import numbers_of, title_of
from triplebill.shell.catalogue import GAMES, LEVEL_SPECS

_PAGE = 110  # Letters.


def id_of(campaign: Campaign) -> str:
    """From all that is in it, so that one campaign can never take the place of another."""
    return hashlib.sha256(pack(campaign, LEVEL_SPECS[campaign.game].format)).hexdigest()[:16]


def credit_of(campaign: Campaign) -> str:
    """Its length and its author."""
    count, word = len(campaign.levels), GAMES[campaign.game].info.level_word
    author = one_line_of(campaign.author, LONGEST_TITLE)
    return (f"One {word}" if count == 1 else f"{count} {word}s") + (f" by {author}" if author else "")


def game_of(campaign: Campaign) -> AnyGame:
    """The campaign must be one that can run."""
    own, title = GAMES[campaign.game], title_of(campaign)
    playable = LEVEL_SPECS[campaign.game].campaigns.load(campaign, numbers_of(campaign))
    last_picture = own.info.ending[-1].picture
    info = dataclasses.replace(
        own.info,
        title=title,
        tagline=f"{credit_of(campaign)}, for {own.info.title}",
        opening=_pages(campaign.opening, own.info.poster),
        ending=_pages(campaign.ending, last_picture) or [Page(last_picture, f"That was {title}.")],
    )
    return dataclasses.replace(
        own,
        campaign=id_of(campaign),
        info=info,
        modes={own.default_mode: Mode()},
        start=playable.start,
        save=dataclasses.replace(own.save, resume=playable.resume),
    )


def _pages(story: str, picture: Illustration) -> list[Page]:
    """As many whole sentences to a page as fit."""
    pages: list[str] = []
    for sentence in re.split(r"(?<=[.!?]) ", one_line_of(story, LONGEST_STORY)):
        if pages and len(pages[-1]) + len(sentence) < _PAGE:
            pages[-1] += f" {sentence}"
        else:
            pages += textwrap.wrap(re.sub(r"(\S{36})(?=\S)", r"\1 ", sentence), _PAGE)
    return [Page(picture, words) for words in pages]

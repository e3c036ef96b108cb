"""A campaign as a game of its own, which the shell then treats as it does any other."""

import dataclasses
import hashlib
import re
import textwrap

from msgspec.structs import replace

from triplebill.engine.errors import BadInputError
from triplebill.engine.game import AnyGame, Illustration, Mode, Page
from triplebill.engine.levels.campaign import LONGEST_STORY, LONGEST_TITLE, Campaign, one_line_of
from triplebill.engine.levels.packing import pack
from triplebill.engine.sim.setup import Setup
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


def kit_at(campaign: Campaign, place: int) -> tuple[str, ...] | None:
    """What it begins with, and what the levels before that place hold."""
    if not place:
        return campaign.kit
    spec, before = (
        LEVEL_SPECS[campaign.game].campaigns,
        list(zip(campaign.levels[:place], numbers_of(campaign), strict=False)),
    )
    kit = spec.usual_kit(*before[0]) if campaign.kit is None else campaign.kit
    return tuple(dict.fromkeys([*kit, *(name for each in before for name in spec.finds(*each))]))


def game_of(campaign: Campaign) -> AnyGame:
    """The campaign must be one that can run."""
    own, title = GAMES[campaign.game], title_of(campaign)
    load, numbers = LEVEL_SPECS[campaign.game].campaigns.load, numbers_of(campaign)
    playable = load(campaign, numbers)

    def start(setup: Setup) -> object:
        """Practice may begin on any level."""
        if not isinstance(setup.level, int) or setup.level == numbers[0] or len(numbers) == 1:
            return playable.start(setup)
        if setup.level not in numbers:
            raise BadInputError(f"This campaign has no {own.info.level_word} {setup.level}.")
        place = numbers.index(setup.level)
        rest = replace(campaign, levels=campaign.levels[place:], kit=kit_at(campaign, place))
        return load(rest, numbers[place:]).start(setup)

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
        start=start,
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

"""What can be wrong with a campaign, and the numbers that its levels are played under."""

from collections.abc import Iterable, Iterator, Sequence

from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.levels.campaign import LONGEST_TITLE, Campaign, Level, RoomGrid, Work, one_line_of
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import TileMap, whole_number
from triplebill.shell.catalogue import GAMES, LEVEL_SPECS


def level_faults(spec: AnyLevelSpec, level: Level) -> list[Fault]:
    if isinstance(level, TileMap):
        return spec.format.faults(level)
    return (
        spec.grids.faults(level) if spec.grids else [Fault("this game has no levels that are made of rooms")]
    )


def faults_of(spec: AnyLevelSpec, work: Work, names: Sequence[str] = ()) -> list[Fault]:
    """`names` are the files of a campaign's levels. A fault in one has the cell (its place, 0)."""
    if not isinstance(work, Campaign):
        return level_faults(spec, work)
    inside = [level_faults(spec, level) for level in work.levels[: len(spec.campaigns.numbers)]]
    return list(campaign_faults(work, inside, names))


def campaign_faults(
    campaign: Campaign, inside: Iterable[list[Fault]], names: Sequence[str] = ()
) -> Iterator[Fault]:
    """Given the faults `inside` each level."""
    word = GAMES[campaign.game].info.level_word
    labels = names or [f"{word} {number}" for number in numbers_of(campaign)]
    yield from _own_faults(campaign, labels)
    for place, (label, found) in enumerate(zip(labels, inside, strict=False)):
        yield from (Fault(f"{label}: {fault}", (place, 0)) for fault in found)


def require_sound(spec: AnyLevelSpec, work: Work, names: Sequence[str] = ()) -> None:
    """Levels after the first that is at fault are not looked at."""
    if isinstance(work, Campaign):
        faults = campaign_faults(work, (level_faults(spec, level) for level in work.levels), names)
    else:
        faults = iter(level_faults(spec, work))
    if first := next(faults, None):
        raise BadInputError(first.words[:300])


def numbers_of(campaign: Campaign) -> list[int]:
    """The levels' own numbers, dealt out in rising order, and moved apart where two are the same."""
    spec, numbers = LEVEL_SPECS[campaign.game].campaigns, [0]
    own = sorted(whole_number(level.properties.get(spec.numbered_by)) or 1 for level in campaign.levels)
    for to_come, number in zip(reversed(range(len(own))), own, strict=True):
        numbers.append(max(min(number, spec.numbers[-1] - to_come), numbers[-1] + 1))
    return numbers[1:]


def name_of(level: Level) -> str:
    return one_line_of(level.properties.get("name", ""), LONGEST_TITLE)


def title_of(campaign: Campaign) -> str:
    return one_line_of(campaign.title, LONGEST_TITLE) or next(map(name_of, campaign.levels), "") or "Untitled"


def noun_of(spec: AnyLevelSpec, work: Work) -> str:
    if isinstance(work, RoomGrid) and spec.grids:
        return spec.grids.noun
    return "campaign" if isinstance(work, Campaign) else spec.noun


def _own_faults(campaign: Campaign, labels: Sequence[str]) -> Iterator[Fault]:
    spec = LEVEL_SPECS[campaign.game].campaigns
    if not 1 <= len(campaign.levels) <= len(spec.numbers):
        yield Fault(f"a campaign has 1 to {len(spec.numbers)} levels, and this has {len(campaign.levels)}")
    if strangers := [name for name in campaign.kit or () if name not in spec.kit]:
        yield Fault(f"in the kit, {unknown('item', strangers[0][:40], spec.kit)}")
    for place, level in enumerate(campaign.levels[:-1]):
        if spec.ends_the_game(level):
            yield Fault(f"{labels[place]}: winning it ends the game, so it must come last", (place, 0))

"""Draws one game's standings: how far each entrant gets, what hurts it, what it uses, and its boss fights."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import cycle

from triplebill.engine.draw.atlas import SHARED_PACK, Atlas
from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GREEN, MUTED, PANEL, WELL
from triplebill.engine.game import GameInfo
from triplebill.engine.sim.clock import minutes_and_seconds, seconds
from triplebill.measure.balance import LevelStats, Standing

_WIDTH, _HEAD, _ROW = 1400, 132, 170
_LEFT, _RIGHT, _PLOT = 230, 820, 550
_BAR, _FOOT = 100, 128
_LOWER_ROW, _LOWER_BAR, _LOWER_FOOT = 130, 56, 256
"""For a game that tells of weapons or boss fights."""
_SHARES_HEIGHT = 26
_USES_HEAD, _USE_ROW, _USE_BAR = 84, 20, 178
_COLOURS = (0xFF5A68, 0xFFD23F, 0x6DB6FF, 0xC58BFF, 0xFF9A4D, 0x4FD9D0, 0xFF9AD5, 0xB9D65A)
_LATER = 0x3F9466
_OTHER = "other"


def chart(atlas: Atlas, info: GameInfo, standings: Sequence[Standing]) -> tuple[Frame, tuple[int, int]]:
    """The picture, and its size."""
    levels = [level for each in standings for level in each.levels]
    last = max(level.level for level in levels)
    worst = max(sum(level.damage.values()) for level in levels) or 1
    colours = _colours_of(levels)
    weapons = dict(zip(sorted({name for each in standings for name in each.weapons}), cycle(_COLOURS)))
    worst_fight = max(level.boss_damage for level in levels) or 1
    has_fights = any(level.boss_seconds or level.boss_damage for level in levels)
    pitch, tall = _PLOT / last, _ROW + (_LOWER_ROW if weapons or has_fights else 0)
    frame, uses_at = Frame(atlas, SHARED_PACK), _HEAD + tall * len(standings)
    longest = max(map(len, standings[0].uses.values()), default=0)
    height = uses_at + 10 + (longest and _USES_HEAD + _USE_ROW * longest)
    frame.box(0, 0, _WIDTH, height, INK)
    if longest:
        with frame.shifted(0, uses_at):
            _uses(frame, standings[0], height - uses_at - 10)
    _headings(frame, info, standings[0].games, colours)
    for row, each in enumerate(standings):
        with frame.shifted(0, _HEAD + row * tall):
            frame.box(10, 0, _WIDTH - 20, tall - 10, PANEL, radius=10)
            _summary(frame, each)
            if each.weapons:
                _weapon_shares(frame, each.weapons, weapons)
            if has_fights:
                _caption(frame, _RIGHT, "Damage in each boss fight, and the time it takes")
            for level in each.levels:
                if level.boss_seconds or level.boss_damage:
                    with frame.shifted(_RIGHT + (level.level - 0.5) * pitch, _LOWER_FOOT):
                        _fight_bar(frame, level, worst_fight, pitch - 10)
                with frame.shifted(_LEFT + (level.level - 0.5) * pitch, _FOOT):
                    _progress_bar(frame, level, each.games, pitch - 10)
                with frame.shifted(_RIGHT + (level.level - 0.5) * pitch, _FOOT):
                    _damage_bar(frame, level, worst, colours, pitch - 10)
    return frame, (_WIDTH, height)


def _uses(frame: Frame, standing: Standing, height: float) -> None:
    """A column for each heading. Bars are to the scale of the longest in their column."""
    frame.box(10, 0, _WIDTH - 20, height, PANEL, radius=10)
    title = f"What the {standing.entrant.label} uses: each thing's share, and in how many games"
    frame.text(title, 24, 24, 20, align="left")
    pitch = (_WIDTH - 40) / len(standing.uses)
    for column, ((heading, usages), colour) in enumerate(zip(standing.uses.items(), cycle(_COLOURS))):
        x, most = 24 + pitch * column, max(usage.share for usage in usages.values())
        frame.text(heading, x, 56, 16, colour, align="left")
        for row, (name, usage) in enumerate(usages.items()):
            y = _USES_HEAD + _USE_ROW * row
            frame.box(x, y - 9, max(1, _USE_BAR * usage.share / most), _USE_ROW - 2, colour, alpha=0.35)
            frame.text(name, x + 3, y, 14, align="left")
            frame.text(f"{usage.share:.0f}%  {usage.games}", x + _USE_BAR, y, 14, MUTED, align="right")


def _colours_of(levels: Sequence[LevelStats]) -> dict[str, int]:
    """The worst sources have a colour each, and the rest share one."""
    totals: Counter[str] = Counter()
    for level in levels:
        totals.update(level.damage)
    colours = dict(zip((source for source, _ in totals.most_common()), _COLOURS, strict=False))
    return colours | ({_OTHER: MUTED} if len(totals) > len(colours) else {})


def _headings(frame: Frame, info: GameInfo, games: int, colours: dict[str, int]) -> None:
    word = info.level_word
    frame.text(f"{info.title}: bots over {games} seeds", 24, 30, 28, info.colour, align="left")
    frame.text(f"Games that clear each {word}", _LEFT, 70, 18, align="left")
    _key(frame, _LEFT, {"at the first try": GREEN, "at a later one": _LATER, "only reached": WELL})
    frame.text(f"Damage in one try at each {word}, and the time it takes", _RIGHT, 70, 18, align="left")
    _key(frame, _RIGHT, colours)


def _key(frame: Frame, left: float, colours: dict[str, int], top: float = 96) -> None:
    x, y = left, top
    for name, colour in colours.items():
        width = frame.atlas.width(name, 14) + 32
        if x + width > left + _PLOT:
            x, y = left, y + 20
        frame.box(x, y - 6, 12, 12, colour)
        frame.text(name, x + 17, y, 14, MUTED, align="left")
        x += width


def _summary(frame: Frame, standing: Standing) -> None:
    entrant = standing.entrant
    frame.text(f"{entrant.who} on {entrant.difficulty}", 24, 28, 18, align="left")
    lines = [standing.result, f"mean score {standing.score:,}"]
    if entrant.each_level_to:
        lines.append("one level at a time")
    elif standing.won:
        lines.append(f"{standing.minutes:.0f} min a win")
    if standing.seats:
        lines.append("damage dealt " + " : ".join(f"{share:.0f}" for share in standing.seats))
    if entrant.retries:
        lines.append(f"{entrant.retries} retries a level")
    for place, line in enumerate(lines):
        frame.text(line, 24, 56 + 22 * place, 16, MUTED if place else GREEN, align="left")


def _progress_bar(frame: Frame, level: LevelStats, games: int, width: float) -> None:
    for count, colour in ((level.reached, WELL), (level.cleared, _LATER), (level.cleared_first_try, GREEN)):
        frame.box(-width / 2, -_BAR * count / games, width, _BAR * count / games, colour)
    frame.text(str(level.cleared), 0, -_BAR * level.reached / games - 12, 14)
    frame.text(str(level.level), 0, 16, 14, MUTED)


def _damage_bar(frame: Frame, level: LevelStats, worst: float, colours: dict[str, int], width: float) -> None:
    top = 0.0
    amounts = {source: level.damage.get(source, 0) for source in colours}
    amounts[_OTHER] = sum(amount for source, amount in level.damage.items() if source not in colours)
    for source, colour in colours.items():
        bottom, top = top, top - _BAR * amounts[source] / worst
        frame.box(-width / 2, round(top), width, round(bottom) - round(top), colour)
    total = sum(level.damage.values())
    frame.text(f"{total:.0f}" if total >= 10 else f"{total:.1f}", 0, top - 12, 14, WHITE)
    frame.text(minutes_and_seconds(seconds(level.seconds)) if level.cleared else "-", 0, 16, 14, MUTED)


def _caption(frame: Frame, left: float, words: str) -> None:
    frame.text(words, left, _ROW - 2, 14, MUTED, align="left")


def _weapon_shares(frame: Frame, shares: dict[str, float], colours: dict[str, int]) -> None:
    _caption(frame, _LEFT, "Each weapon's share of the damage to ordinary enemies")
    x, top = float(_LEFT), _ROW + 20
    for name, share in shares.items():
        frame.box(round(x), top, math.ceil(_PLOT * share / 100), _SHARES_HEIGHT, colours[name])
        x += _PLOT * share / 100
    key = {f"{name} {share:.0f}%": colours[name] for name, share in shares.items()}
    _key(frame, _LEFT, key, top + _SHARES_HEIGHT + 20)


def _fight_bar(frame: Frame, level: LevelStats, worst: float, width: float) -> None:
    height = round(_LOWER_BAR * level.boss_damage / worst)
    frame.box(-width / 2, -height, width, height, _COLOURS[0])
    frame.text(f"{level.boss_damage:.0f}", 0, -height - 10, 14, WHITE)
    frame.text(
        minutes_and_seconds(seconds(level.boss_seconds)) if level.boss_seconds else "-", 0, 16, 14, MUTED
    )

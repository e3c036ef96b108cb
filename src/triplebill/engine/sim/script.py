"""Scripts: one span a line, a tick count and then each seat's actions, as in `30 forward fire | left`."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, groupby, repeat

from triplebill.engine.errors import BadInputError, blamed_on, unknown
from triplebill.engine.sim.actions import FULL_TILT, FULL_TURN, NOTHING, Actions, Inputs

_FLAGS = ("assisted", "retry")


def parse_script(text: str, known: Collection[str], source: str, seats: int = 1) -> Iterator[Inputs]:
    """The inputs of each tick in turn. The whole script is checked before any of it is played."""
    spans = []
    for number, line in enumerate(text.lower().split("\n"), start=1):
        if line := line.partition("#")[0].strip():
            with blamed_on(f"{source}, line {number}"):
                spans.append(_span(line, known, seats))
    return chain.from_iterable(spans)


def write_script(moves: Iterable[Inputs]) -> str:
    lines = (
        f"{len(list(span))} {' | '.join(map(_words, inputs))}".rstrip() for inputs, span in groupby(moves)
    )
    return "".join(f"{line}\n" for line in lines)


def _span(line: str, known: Collection[str], seats: int) -> Iterator[Inputs]:
    count = line.split()[0]
    if not re.fullmatch("[0-9]{1,9}", count):
        raise BadInputError(
            f"a line starts with a count of ticks (0 to 999999999), as in '30 fire', not {count[:40]!r}"
        )
    inputs = [_actions(part.split(), known) for part in line.removeprefix(count).split("|")]
    if len(inputs) > seats:
        raise BadInputError(f"there are actions for {len(inputs)} seats, and the game has {seats}")
    return repeat((*inputs, *[NOTHING] * (seats - len(inputs))), int(count))


def _actions(words: list[str], known: Collection[str]) -> Actions:
    held, move, aim = set(), (0, 0), None
    for word in words:
        if word.startswith("move="):
            x, y = _numbers(word, "move=-70,70", range(-FULL_TILT, FULL_TILT + 1))
            move = x, y
        elif word.startswith("aim="):
            [aim] = _numbers(word, "aim=900", range(FULL_TURN))
        elif word in known:
            held.add(word)
        elif word not in _FLAGS:
            raise BadInputError(unknown("action", word[:40], known))
    return Actions(frozenset(held), move, aim, "assisted" in words, "retry" in words)


def _numbers(word: str, example: str, allowed: range) -> list[int]:
    parts = word.partition("=")[2].split(",")
    if len(parts) != example.count(",") + 1 or not all(
        re.fullmatch("[-+]?[0-9]{1,9}", part) and int(part) in allowed for part in parts
    ):
        raise BadInputError(
            f"{word[:40]!r} should be like {example!r}, with whole numbers from {allowed[0]} to {allowed[-1]}"
        )
    return [int(part) for part in parts]


def _words(actions: Actions) -> str:
    words = sorted(actions.held)
    if any(actions.move):
        words.append(f"move={actions.move[0]},{actions.move[1]}")
    if actions.aim is not None:
        words.append(f"aim={actions.aim}")
    return " ".join([*words, *(flag for flag in _FLAGS if getattr(actions, flag))])

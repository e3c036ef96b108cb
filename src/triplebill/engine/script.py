"""Scripts: one span a line, a tick count and then the actions held, as in `30 forward fire`."""

import re
from collections.abc import Collection, Iterator
from itertools import chain, repeat

from triplebill.engine.actions import Actions
from triplebill.engine.errors import BadInputError, unknown


def parse_script(text: str, known: Collection[str], source: str) -> Iterator[Actions]:
    """The actions of each tick in turn. The whole script is checked before any of it is played."""
    spans = []
    for number, line in enumerate(text.lower().split("\n"), start=1):
        words = line.partition("#")[0].split()
        if not words:
            continue
        count, *held = words
        if not re.fullmatch("[0-9]{1,9}", count):
            raise BadInputError(
                f"{source}, line {number}: a line starts with a count of ticks (0 to 999999999), "
                f"as in '30 fire', not {count[:40]!r}"
            )
        for action in held:
            if action not in known:
                raise BadInputError(f"{source}, line {number}: {unknown('action', action[:40], known)}")
        spans.append(repeat(Actions(frozenset(held)), int(count)))
    return chain.from_iterable(spans)

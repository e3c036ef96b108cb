"""The one error that is the user's to fix, and warnings about what may be their mistake."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

_LONGEST_NAME = 60
_listeners: list[Callable[[str], None]] = []


class BadInputError(Exception):
    """A file or value cannot be used. The message is one plain line that names it and the cause."""


@contextmanager
def blamed_on(place: str) -> Iterator[None]:
    """Puts the place before the message of any bad input inside, and keeps the message to one line."""
    try:
        yield
    except BadInputError as error:
        cause = "".join(letter if letter.isprintable() else " " for letter in str(error))
        raise BadInputError(f"{place}: {cause}") from None


def warn(words: str) -> None:
    """One plain line. It stops nothing, and goes to whoever is listening."""
    for listener in _listeners:
        listener(words)


@contextmanager
def listening_for_warnings(listener: Callable[[str], None]) -> Iterator[None]:
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.pop()


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Words for a name that is not among `known`, with the nearest one that is."""
    name = name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
    nearest = get_close_matches(name.lower(), list(known), n=1, cutoff=0)
    return f"unknown {what} {name!r}" + (f" (the nearest is {nearest[0]!r})" if nearest else "")

"""Arithmetic that gives the same result on every version of Python."""

from collections.abc import Iterable
from typing import TypeVar

Number = TypeVar("Number", int, float)


def total(values: Iterable[Number]) -> Number:
    """Adds from left to right. The built-in `sum` rounds floats differently from Python 3.12 on."""
    result: Number = 0
    for value in values:
        result += value
    return result

"""Sends each event to the methods that handle its type.

    class Effects:
        @handler
        def _exploded(self, event: Exploded, world: World) -> None: ...

    dispatch(effects, events, world)

The annotation of `event` is the subscription, so mypy checks a handler against what it really gets.
A base class or a union subscribes to several types.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar, get_type_hints

from triplebill.engine.sim.events import Event

Method = TypeVar("Method", bound=Callable[[Any, Any, Any], None])
_subscriptions: dict[Callable[..., None], Any] = {}


def handler(method: Method) -> Method:
    _subscriptions[method] = get_type_hints(method)["event"]
    return method


def dispatch(listener: object, events: Iterable[Event], world: object) -> None:
    """An event with several handlers reaches them in the order that they are written."""
    for event in events:
        for method in _handlers(type(listener), type(event)):  # type: ignore[arg-type]
            method(listener, event, world)


@cache
def _handlers(listener: type, event: type) -> list[Callable[..., None]]:
    members = [member for parent in reversed(listener.__mro__) for member in vars(parent).values()]
    return [
        method for method, wanted in _subscriptions.items() if method in members and issubclass(event, wanted)
    ]

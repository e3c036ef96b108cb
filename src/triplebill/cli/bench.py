"""Measures frame times, and what else makes the games fast and small."""

import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

import msgspec

from triplebill.assets.bake import ready_atlas
from triplebill.engine.errors import BadInputError, unknown
from triplebill.measure.results import Measurement, Timing, UnavailableError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help="such as frames (default: all the quick ones)"
    )
    parser.add_argument("--whole", action="store_true", help="also time a first bake and an hour of play")
    parser.add_argument("--json", action="store_true", help="print the result as one object")


def run(options: Namespace) -> int:
    from triplebill.measure.benchmark import METHOD, PARTS, SLOW_PARTS, machine  # These load SDL.

    every = PARTS | SLOW_PARTS
    for name in options.parts:
        if name not in every:
            raise BadInputError(unknown("part", name, every))
    atlas, skipped = ready_atlas(), {}

    def measured() -> Iterator[Measurement | Timing]:
        for name in options.parts or (every if options.whole else PARTS):
            try:
                yield from every[name](atlas)
            except UnavailableError as reason:
                skipped[name] = str(reason)

    if options.json:
        results = list(measured())
        scenes, figures = (
            [each for each in results if isinstance(each, kind)] for kind in (Timing, Measurement)
        )
        report = {"method": METHOD, "machine": machine(), "scenes": scenes, "figures": figures}
        print(msgspec.json.encode({**report, "skipped": skipped}).decode())
        return 0
    print(textwrap.fill(f"Method: {METHOD}", 110), f"Machine: {machine()}", sep="\n")
    _print_tables(measured())
    for name, reason in skipped.items():
        print(f"Skipped {name}: {reason}")
    return 0


def _print_tables(results: Iterator[Measurement | Timing]) -> None:
    kind = None
    for result in results:
        if type(result) is not kind:
            kind = type(result)
            headings = "".join(
                f"{word:>10}" for word in ("frames", "first", "median", "99th", "worst", "late")
            )
            print(f"\n{'Scene':<62}{headings}" if kind is Timing else "")
        if isinstance(result, Timing):
            times = result.first_ms, result.median_ms, result.p99_ms, result.worst_ms
            columns = "".join(f"{each:>7.1f} ms" for each in times)
            print(f"{result.name:<62}{result.frames:>10}{columns}{result.late_frames:>10}", flush=True)
        else:
            print(f"{result.name:<100}{result.value:>8} {result.unit}", flush=True)

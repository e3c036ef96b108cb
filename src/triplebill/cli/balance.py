"""Plays the bots over many seeds, and charts how far they get and what hurts them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import msgspec

from triplebill.assets.bake import ready_atlas
from triplebill.assets.workers import worker_pool
from triplebill.cli.options import whole_in_range
from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.files import write_atomically
from triplebill.engine.game import AnyGame
from triplebill.measure.balance import Standing, entries_for, play_game, standing
from triplebill.measure.chart import chart
from triplebill.shell.catalogue import GAMES, game_named


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"{', '.join(GAMES)} (default: all)")
    parser.add_argument("--seeds", type=whole_in_range(1, 10_000), default=20, metavar="N", help="default 20")
    parser.add_argument(
        "-o", "--out", type=Path, default=Path(), metavar="DIR", help="where the charts go (default: here)"
    )
    parser.add_argument("--json", action="store_true", help="print the figures as one object")


def run(options: Namespace) -> int:
    games = [game_named(name) for name in dict.fromkeys(options.games or GAMES)]
    atlas = ready_atlas()
    results: list[Standing] = []
    with worker_pool() as pool:
        for game in games:
            standings = []
            for entrant in entries_for(game):
                played = list(pool.map(partial(play_game, entrant), range(options.seeds)))
                standings.append(standing(entrant, played))
                _draw(atlas, game, standings, options.out)  # Row by row, so that a bad folder shows early.
                if not options.json:
                    print(*_lines(standings[-1]), sep="\n", flush=True)
            results += standings
            if not options.json:
                print(f"Chart: {_chart_file(game, options.out)}", flush=True)
    if options.json:
        print(msgspec.json.encode({"standings": results}).decode())
    return 0


def _draw(atlas: Atlas, game: AnyGame, standings: Sequence[Standing], folder: Path) -> None:
    from triplebill.hosts.desktop.painter import Painter  # Commands with no picture never load SDL.

    frame, size = chart(atlas, game.info, standings)
    write_atomically(_chart_file(game, folder), Painter(atlas).png(frame.commands, size))


def _chart_file(game: AnyGame, folder: Path) -> Path:
    return folder / f"balance-{game.name}.png"


def _lines(standing: Standing) -> Iterator[str]:
    cleared = " ".join(str(level.cleared) for level in standing.levels)
    yield (
        f"{standing.entrant.game}: {standing.entrant.label} {standing.result}, "
        f"mean score {standing.score}; games that clear each level: {cleared}"
    )
    if standing.seats:
        yield "  damage dealt by each player: " + ", ".join(f"{share:g}%" for share in standing.seats)
    if standing.weapons:
        yield "  damage to ordinary enemies: " + ", ".join(
            f"{name} {it:g}%" for name, it in standing.weapons.items()
        )
    if standing.lost_on:
        yield "  games lost, by level: " + ", ".join(
            f"{level}: {lost}" for level, lost in standing.lost_on.items()
        )
    for heading, usages in standing.uses.items():
        yield f"  {heading}, in share/games: " + ", ".join(
            f"{name} {it.share:g}%/{it.games}" for name, it in usages.items()
        )
    if fights := [level for level in standing.levels if level.boss_seconds or level.boss_damage]:
        yield "  boss fights, in seconds/damage: " + " ".join(
            f"{it.boss_seconds:.0f}/{it.boss_damage:.0f}" for it in fights
        )

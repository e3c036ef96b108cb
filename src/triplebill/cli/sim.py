"""Plays with no window until the game, the script or the ticks end."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import islice, repeat
from pathlib import Path

import msgspec

from triplebill.assets.bake import ready_atlas
from triplebill.cli.options import add_setup, start_run, whole
from triplebill.engine.actions import NOTHING, Actions
from triplebill.engine.clock import minutes_and_seconds, seconds
from triplebill.engine.devices import Devices
from triplebill.engine.files import read_text, write_atomically
from triplebill.engine.run import BOT_LIMIT, AnyRun
from triplebill.engine.script import parse_script
from triplebill.shell.catalogue import game_named
from triplebill.shell.performance import Performance

# Without --ticks, a game that nobody ends must still stop.
_IDLE_LIMIT = seconds(10 * 60)


def configure(parser: ArgumentParser) -> None:
    add_setup(parser, "the same seed and actions give the same game (default 0)")
    player = parser.add_mutually_exclusive_group()
    player.add_argument("--bot", metavar="NAME", help="let a bot play, such as expert or casual")
    player.add_argument("--script", type=Path, metavar="FILE", help="play lines such as '30 forward fire'")
    parser.add_argument(
        "--retries", type=whole(), default=0, metavar="N", help="tries again at each lost level"
    )
    parser.add_argument("--ticks", type=whole(), metavar="N", help="stop after this many; 60 make a second")
    parser.add_argument("--screenshot", type=Path, metavar="PNG", help="write a picture of the last tick")
    parser.add_argument("--events", type=Path, metavar="FILE", help="write each event as a line of JSON")
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
    parser.add_argument("--actions", action="store_true", help="list the game's actions, and do not play")


def run(options: Namespace) -> int:
    if options.actions:
        print("\n".join(game_named(options.game).actions))
        return 0
    game = start_run(options, default_seed=0)
    moves = _moves(game, options)
    show = Performance(ready_atlas(), Devices(), game) if options.screenshot else None
    log = bytearray()
    for actions in moves:
        (show.tick if show else game.step)(actions)
        if options.events:
            lines = [{"tick": game.ticks, **msgspec.to_builtins(event)} for event in game.events]
            log += msgspec.json.Encoder().encode_lines(lines)
        game.try_again(options.retries)
        if game.over:
            break
    if options.events:
        write_atomically(options.events, bytes(log))
    if show:
        from triplebill.hosts.desktop.painter import Painter  # Only a picture needs SDL.

        write_atomically(options.screenshot, Painter(show.stage.atlas).png(show.draw().marks))
    print(json.dumps(game.report()) if options.json else _summary(game))
    return 0


def _moves(game: AnyRun, options: Namespace) -> Iterator[Actions]:
    moves: Iterator[Actions]
    if options.script:
        moves, limit = parse_script(read_text(options.script), game.game.actions, str(options.script)), None
    elif options.bot is not None:
        moves, limit = game.bot(options.bot), BOT_LIMIT
    else:
        moves, limit = repeat(NOTHING), _IDLE_LIMIT
    return islice(moves, limit if options.ticks is None else options.ticks)


def _summary(game: AnyRun) -> str:
    world = game.world
    return (
        f"{game.game.name}: {world.outcome} at {game.game.billing.level_word} {world.level} "
        f"after {game.ticks} ticks ({minutes_and_seconds(game.ticks)}), "
        f"score {world.score}, digest {game.digest()}"
    )

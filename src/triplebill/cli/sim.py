"""Plays with no window until the game, the script or the ticks end."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import islice, repeat
from pathlib import Path

import msgspec

from triplebill.assets.bake import ready_atlas
from triplebill.cli.options import add_setup, start_run, whole_in_range
from triplebill.cli.outputs import output_file, refuse_clashes, write_recording
from triplebill.engine.errors import BadInputError, warn
from triplebill.engine.files import logging_reads, read_text, user_folder, write_atomically
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.actions import NOTHING, Inputs
from triplebill.engine.sim.clock import minutes_and_seconds, seconds
from triplebill.engine.sim.run import BOT_LIMIT, AnyRun
from triplebill.engine.sim.script import parse_script
from triplebill.hosts.desktop.folder import FolderStorage
from triplebill.shell.catalogue import game_named
from triplebill.shell.clips import clip_of
from triplebill.shell.saves.save_file import resume
from triplebill.shell.saves.slots import SavedGames
from triplebill.shell.saves.storage import MemoryStorage
from triplebill.shell.saves.store import SaveStore
from triplebill.shell.session import GameSession

# Without --ticks, a game that nobody ends must still stop.
_IDLE_LIMIT = seconds(10 * 60)


def configure(parser: ArgumentParser) -> None:
    add_setup(parser, "the same seed and actions give the same game (default 0)")
    parser.add_argument(
        "--resume", action="store_true", help="begin from the saved game, and leave it as it is"
    )
    player = parser.add_mutually_exclusive_group()
    player.add_argument("--bot", metavar="NAME", help="let a bot play, such as expert or casual")
    player.add_argument("--script", type=Path, metavar="FILE", help="play lines such as '30 forward fire'")
    parser.add_argument(
        "--retries", type=whole_in_range(), default=0, metavar="N", help="tries again at each lost level"
    )
    parser.add_argument(
        "--ticks", type=whole_in_range(), metavar="N", help="stop after this many; 60 make a second"
    )
    parser.add_argument(
        "--screenshot", type=output_file, metavar="PNG", help="write a picture of the last tick"
    )
    parser.add_argument("--clip", type=output_file, metavar="FILE", help="write the last 15 seconds as a GIF")
    parser.add_argument(
        "--events", type=output_file, metavar="FILE", help="write each event as a line of JSON"
    )
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
    parser.add_argument("--actions", action="store_true", help="list the game's actions, and do not play")


def run(options: Namespace) -> int:
    if options.actions:
        print("\n".join(game_named(options.game).actions))
        return 0
    with logging_reads() as inputs_read:
        game = _resume_run(options) if options.resume else start_run(options, default_seed=0)
        moves = _moves(game, options)
    outputs = {
        "--events": options.events,
        "--record": options.record,
        "--screenshot": options.screenshot,
        "--clip": options.clip,
    }
    refuse_clashes(outputs, [*inputs_read, *user_folder().glob("run-*.json")])
    session = GameSession(ready_atlas(), Devices(), game) if options.screenshot else None
    log = bytearray()
    for inputs in game.until_over(moves, options.retries):
        (session.tick if session else game.step)(*inputs)
        if options.events:
            lines = [{"tick": game.ticks, **msgspec.to_builtins(event)} for event in game.events]
            log += msgspec.json.Encoder().encode_lines(lines)
    if options.events:
        write_atomically(options.events, bytes(log))
    if options.record:
        write_recording(options.record, game, options.level, resumed=options.resume)
    if session:
        from triplebill.hosts.desktop.painter import Painter  # Only a picture needs SDL.

        write_atomically(options.screenshot, Painter(session.context.atlas).png(session.draw().commands))
    if options.clip:
        from triplebill.hosts.desktop.gif import gif_of

        write_atomically(options.clip, gif_of(ready_atlas(), clip_of(game)))
    print(json.dumps(game.report()) if options.json else _summary(game))
    return 0


def _resume_run(options: Namespace) -> AnyRun:
    """The saves are read from a copy in memory, so that not even a damaged one is moved."""
    for flag in ("seed", "level", "difficulty", "mode"):
        if getattr(options, flag) is not None:
            raise BadInputError(f"--{flag} cannot go with --resume, which takes it from the save")
    game, folder = game_named(options.game), FolderStorage(user_folder())
    try:
        files = {
            name: folder.read(name) or "" for name in folder.names() if name.startswith(f"run-{game.name}")
        }
    except OSError as error:
        raise BadInputError(f"cannot read the saves in {user_folder()}: {error.strerror}") from None
    notices: list[str] = []
    players = options.players or 1
    saves = SavedGames(SaveStore(MemoryStorage(files), notices.append), notices.append).of(game, players)
    warnings = [notice.replace(", and is set aside", "") for notice in notices]
    if not saves:
        wanted = game.name if players == 1 else f"{game.name} for two"
        raise BadInputError(" ".join([f"there is no usable save of {wanted} in {user_folder()}.", *warnings]))
    for warning in warnings:
        warn(warning)
    return resume(game, saves[0].save)


def _moves(game: AnyRun, options: Namespace) -> Iterator[Inputs]:
    moves: Iterator[Inputs]
    seats = game.setup.players
    if options.script:
        moves, limit = (
            parse_script(read_text(options.script), game.game.actions, str(options.script), seats),
            None,
        )
    elif options.bot is not None:
        moves, limit = game.bots(options.bot), BOT_LIMIT
    else:
        moves, limit = repeat((NOTHING,) * seats), _IDLE_LIMIT
    return islice(moves, limit if options.ticks is None else options.ticks)


def _summary(game: AnyRun) -> str:
    world = game.world
    return (
        f"{game.game.name}: {world.outcome} at {game.game.info.level_word} {world.level} "
        f"after {game.ticks} ticks ({minutes_and_seconds(game.ticks)}), "
        f"score {world.score}, digest {game.digest()}"
    )

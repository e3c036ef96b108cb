"""The files that commands write, and keeping them off anything that the user would miss."""

import os
import shlex
from argparse import ArgumentTypeError
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

from triplebill.cli.messages import one_line
from triplebill.engine.errors import BadInputError, warn
from triplebill.engine.files import write_atomically
from triplebill.engine.sim.run import AnyRun
from triplebill.engine.sim.script import write_script


def output_file(text: str) -> Path:
    """An option's type."""
    if not text or text.endswith(("/", os.sep)) or Path(text).is_dir():
        raise ArgumentTypeError(f"{text!r} is a folder, and a file's name is needed")
    return Path(text)


def refuse_clashes(outputs: Mapping[str, Path | None], inputs: Iterable[Path]) -> None:
    """`outputs` are by flag. None may be a file that is read, or that another of them writes."""
    taken = dict.fromkeys(inputs, "is also read by this command")
    for flag, output in outputs.items():
        if output and (output.is_file() or not output.exists()):
            for path, use in taken.items():
                if _same_file(path, output):
                    raise BadInputError(f"{flag} would write over {output}, which {use}")
            taken[output] = f"is also written by {flag}"


@contextmanager
def keeping_a_backup(path: Path) -> Iterator[None]:
    """If what is done inside changes a file that was there, the old one is left as NAME.bak."""
    old = _contents(path)
    if old is None:
        yield
        return
    suffixes = chain([".bak"], (f".{number}.bak" for number in count(2)))
    backups = (path.with_name(path.name + suffix) for suffix in suffixes)
    backup = next(each for each in backups if not os.path.lexists(each))
    write_atomically(backup, old)
    try:
        yield
    finally:
        if _contents(path) == old:
            backup.unlink()
        else:
            warn(f"the old {path} is kept as {backup}")


def write_recording(path: Path, run: AnyRun, level: int | str | None, *, resumed: bool = False) -> None:
    """Its first line gives the command that plays it, with the `--level` that was asked for."""
    setup, timeline = run.setup, run.timeline
    flags = ["--seed", str(setup.seed), "--difficulty", setup.difficulty, "--mode", setup.mode]
    flags += [] if level is None else ["--level", str(level)]
    command = [
        "triplebill",
        "sim",
        run.game.name,
        *(["--resume"] if resumed else flags),
        "--script",
        path.name,
    ]
    script = write_script(timeline.inputs(timeline.start, timeline.end))
    write_atomically(path, f"# {one_line(shlex.join(command))}\n{script}".encode())


def _same_file(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


def _contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() else None
    except OSError as error:
        raise BadInputError(f"cannot read {path}, to keep a copy of it: {error.strerror}") from None

"""Golden games: whole games recorded as scripts, each beside what must come of it.

`python -m tests.golden.golden [GAME...]` has the bots play them again, when the rules are meant to change.
With `--digests` it keeps the inputs, and only takes the new digests, for when the state changes shape.
"""

import argparse
import hashlib
import json
import lzma
from itertools import islice
from pathlib import Path

import msgspec

from triplebill import games
from triplebill.engine.sim.run import BOT_LIMIT, Run
from triplebill.engine.sim.script import parse_script, write_script
from triplebill.engine.sim.setup import Setup
from triplebill.shell.catalogue import GAMES

GOLDEN = sorted(Path(__file__).parent.glob("*.json"))
PUBLIC_FIELDS = {
    "level-started": ["level"],
    "level-cleared": ["level"],
    "damage": ["source", "target", "amount", "cause"],
    "cast": ["source", "spell"],
    "noise": ["x", "y", "source", "cause"],
    "door": ["phase"],
    "banked": ["value"],
}


def public_events(tick, events):
    """One line for each, with only what the command line's documentation promises."""
    for event in msgspec.to_builtins(events):
        if event["type"] in PUBLIC_FIELDS:
            values = (event[field] for field in PUBLIC_FIELDS[event["type"]])
            words = (value if isinstance(value, str) else f"{value:.3f}" for value in values)
            yield " ".join([str(tick), event["type"], *words])


def play(path, *, by_bot=False):
    """Returns the finished run, and the lines of its public events."""
    golden = json.loads(path.read_text())
    game, log = GAMES[golden["game"]], []
    run = Run(game, Setup(golden["seed"], difficulty=golden["difficulty"]))
    if by_bot:
        moves = run.until_over(islice(run.bots(golden["bot"]), BOT_LIMIT), golden["retries"])
    else:
        script = lzma.decompress(path.with_suffix(".txt.xz").read_bytes()).decode()
        moves = run.until_over(parse_script(script, game.actions, path.name))
    for inputs in moves:
        events = run.step(*inputs)
        log += public_events(run.ticks, events)
    return run, log


def result_of(run, log):
    world, events = run.world, hashlib.sha256("\n".join(log).encode()).hexdigest()[:16]
    return {
        "ticks": run.ticks,
        "outcome": world.outcome,
        "level": world.level,
        "score": world.score,
        "events": events,
    }


def record(path, *, digest_only):
    golden, (run, log) = json.loads(path.read_text()), play(path, by_bot=not digest_only)
    if not digest_only:
        golden["result"] = result_of(run, log)
        script = write_script(run.timeline.inputs(0, run.ticks))
        path.with_suffix(".txt.xz").write_bytes(lzma.compress(script.encode()))
    elif result_of(run, log) != golden["result"]:
        raise SystemExit(f"{path.name} plays differently now: {result_of(run, log)}")
    path.write_text(json.dumps(golden | {"digest": run.digest()}, indent=2) + "\n")
    print(path.stem, golden["result"])


def rules_id(game):
    """It sums up what came of the game's golden games, so it changes when the rules do."""
    results = [
        json.loads(path.read_text())["result"] for path in GOLDEN if path.stem.rpartition("-")[0] == game
    ]
    return hashlib.sha256(json.dumps(results, sort_keys=True).encode()).hexdigest()[:8]


def write_rules_id(game):
    path = Path(games.__file__).parent / game.replace("-", "_") / "records" / "rules_id.py"
    path.write_text(f'"""Written when the golden games are recorded."""\n\nRULES_ID = "{rules_id(game)}"\n')


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--digests", action="store_true")
    options = parser.parse_args()
    for each in GOLDEN:
        if each.stem.rpartition("-")[0] in (options.games or GAMES):
            record(each, digest_only=options.digests)
    for name in options.games or GAMES:
        write_rules_id(name)

"""A misspelt kind fails mypy in every game, whether it is written as a string or as an enum's member."""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from triplebill.engine.sim.setup import DIFFICULTIES, Outcome

ROOT = Path(__file__).parents[2]
KINDS = [
    # The game, its module in content/, the enum, its table, and one real member.
    ("zombie_wizards", "effects", "Effect", "EFFECTS", "FROZEN"),
    ("zombie_wizards", "weapons", "Weapon", "WEAPONS", "CROSSBOW"),
    ("zombie_wizards", "pickups", "Pickup", "PICKUPS", "POTION"),
    ("post_office", "weapons", "Weapon", "WEAPONS", "HANDGUN"),
    ("post_office", "pickups", "Pickup", "PICKUPS", "ARMOUR"),
    ("before_the_sun", "power_ups", "PowerUp", "POWER_UPS", "GOGGLES"),
    ("before_the_sun", "weapons", "Weapon", "WEAPONS", "COSH"),
    ("before_the_sun", "items", "Item", "ITEMS", "BENT_SPOON"),
]


def uses_of(game, module, enum, table, member):
    """Lines of code, each with the error that mypy should give it."""
    alias, misspelt = f"{game}_{module}", member[:-1]
    return {
        f"import triplebill.games.{game}.content.{module} as {alias}": None,
        f"{alias}.{table}[{alias}.{enum}.{member}]": None,
        f"{alias}.{table}[{alias}.{enum}.{misspelt}]": "attr-defined",
        f"{alias}.{table}['{misspelt.lower()}']": "index",
    }


RULES = {
    "from triplebill.games.post_office.rules import player as postman, state as office": None,
    "tower: office.World": None,
    "postman.take_in_hand(tower, tower.players[0], 'handgu')": "arg-type",
    "from triplebill.games.before_the_sun.rules import sack": None,
    "sack.worth(['bent-spon'])": "list-item",
    "from triplebill.games.zombie_wizards.rules import effects, state": None,
    "world: state.World": None,
    "effects.afflict(world, world.players[0], {zombie_wizards_effects.Effect.FROZEN: 60})": None,
    "effects.afflict(world, world.players[0], {'frozn': 60})": "dict-item",
    "world.players[0].effects['frozn'] = 60": "index",
    "world.players[0].inventory.weapon = 'crosbow'": "assignment",
    "state.Loot('poton', 0, 0)": "arg-type",
}


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    """By line of code. mypy runs once, with the project's own settings and cache."""
    lines = [*(line for kind in KINDS for line in uses_of(*kind)), *RULES]
    snippet = tmp_path_factory.mktemp("kinds") / "misspellings.py"
    snippet.write_text("\n".join(lines))
    mypy = subprocess.run(
        [sys.executable, "-m", "mypy", str(snippet)],
        cwd=ROOT,
        env={**os.environ, "MYPYPATH": str(ROOT / "src")},
        capture_output=True,
        text=True,
    )
    assert mypy.returncode == 1, mypy.stdout + mypy.stderr
    found = re.findall(r"misspellings\.py:(\d+): error: .*\[([a-z-]+)\]$", mypy.stdout, re.MULTILINE)
    return {lines[int(number) - 1]: code for number, code in found}


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: f"{kind[0]}-{kind[2]}")
def test_a_misspelling_is_refused_and_the_right_spelling_is_not(errors, kind):
    expected = uses_of(*kind)
    assert {line: errors.get(line) for line in expected} == expected


def test_the_rules_and_the_state_take_no_bare_strings(errors):
    assert {line: errors.get(line) for line in RULES} == RULES


def strings_compared(source):
    """mypy lets any string be compared with a `StrEnum`. It does check outcomes and difficulties."""
    tests = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Compare | ast.MatchValue)]
    operands = [operand for test in tests for operand in ast.iter_child_nodes(test)]
    values = [value for operand in operands for value in getattr(operand, "elts", [operand])]
    strings = {it.value for it in values if isinstance(it, ast.Constant) and isinstance(it.value, str)}
    return strings - {*get_args(Outcome), *DIFFICULTIES}


def test_no_rule_or_bot_compares_with_a_bare_string():
    assert strings_compared("'frozn' in effects or scene in ('fite', x) or outcome == 'won'") == {
        "frozn",
        "fite",
    }
    games = ROOT / "src" / "triplebill" / "games"
    paths = [*games.glob("*/rules/**/*.py"), *games.glob("*/bots/*.py")]
    assert {path.name: found for path in paths if (found := strings_compared(path.read_bytes()))} == {}

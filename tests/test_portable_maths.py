"""Code that decides a game avoids whatever differs between versions of CPython, and in Pyodide."""

import ast
from pathlib import Path

import pytest

import triplebill

PACKAGE = Path(triplebill.__file__).parent
PORTABLE = {
    "ceil",
    "copysign",
    "dist",
    "floor",
    "hypot",
    "inf",
    "isclose",
    "isfinite",
    "nan",
    "pi",
    "sqrt",
    "tau",
}
"""All that may be taken from `math`."""
SINE_TABLE = ("engine/space/geometry.py", "math.sin")
"""It is rounded to 1/65536, which hides the differences."""


def unportable(source):
    """`sum` is refused whatever it adds, since types cannot be seen here: `total` does its job."""
    tree = ast.parse(source)
    imports = [alias for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names]
    math = {alias.asname or alias.name for alias in imports if alias.name == "math"}
    found = [alias.name for alias in imports if alias.name in ("cmath", "numpy", "statistics")]
    for node in ast.walk(tree):
        match node:
            case ast.Pow():
                found.append("**")
            case ast.Name(id="sum" | "pow" as name):
                found.append(name)
            case ast.Attribute(value=ast.Name(id=module), attr=name) if (
                module in math and name not in PORTABLE
            ):
                found.append(f"math.{name}")
            case ast.ImportFrom(module="math" | "cmath" | "numpy" | "statistics" as module, names=names):
                found += [
                    f"{module}.{alias.name}"
                    for alias in names
                    if module != "math" or alias.name not in PORTABLE
                ]
    return found


def test_the_engine_and_all_of_a_game_but_its_view_use_only_portable_mathematics():
    paths = [*PACKAGE.glob("engine/**/*.py"), *PACKAGE.glob("games/**/*.py")]
    found = [
        (path.relative_to(PACKAGE).as_posix(), name)
        for path in paths
        if "view" not in path.relative_to(PACKAGE).parts
        for name in unportable(path.read_bytes())
    ]
    assert found == [SINE_TABLE]


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("from math import sin", "math.sin"),
        ("from math import *", "math.*"),
        ("import math as m\nm.atan2(1, 2)", "math.atan2"),
        ("sum([0.1, 0.2])", "sum"),
        ("x **= 0.5", "**"),
        ("pow(2, 0.5)", "pow"),
        ("from statistics import mean", "statistics.mean"),
    ],
)
def test_the_guard_sees_each_way_of_writing_it(source, name):
    assert unportable(source) == [name]

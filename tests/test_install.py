"""The package as a player gets it: built from a git URL into a wheel, and run far from the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parent.parent


def test_it_installs_from_a_git_url_with_no_baking_tools_and_runs_from_anywhere(tmp_path, whole):
    if not (whole or os.environ.get("CI")):
        pytest.skip("it takes a minute: run with --whole")
    place = tmp_path / "Zoë's games"
    subprocess.run([sys.executable, "-m", "venv", place], check=True)
    subprocess.run(
        [place / "bin/python", "-m", "pip", "install", "-q", f"git+{CHECKOUT.as_uri()}"], check=True
    )

    def installed():
        return {path: path.stat().st_mtime for path in place.rglob("triplebill/**/*") if path.is_file()}

    before = installed()
    for game in ("post-office", "zombie-wizards", "before-the-sun"):
        command = [place / "bin/triplebill", "sim", game, "--bot", "expert", "--ticks", "200", "--json"]
        report = subprocess.check_output([*command, "--screenshot", "shot.png"], cwd=tmp_path)
        assert json.loads(report)["ticks"] == 200 and (tmp_path / "shot.png").stat().st_size > 20_000
    assert before and installed() == before and not list(place.rglob("numpy"))

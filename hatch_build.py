"""Bakes the art and sound into a wheel, so that players need none of the baking tools."""

import sys
import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BakeHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        project = tomllib.loads(Path(self.root, "pyproject.toml").read_text(encoding="utf-8"))
        return [*project["project"]["dependencies"], *project["dependency-groups"]["bake"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # A checkout bakes when it starts.
            return
        sys.path.insert(0, str(Path(self.root, "src")))
        from triplebill.assets.bake import bake

        bake()
        build_data["artifacts"].append("src/triplebill/baked/")

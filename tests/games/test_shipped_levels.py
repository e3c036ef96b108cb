"""The maps that ship are checked here, so that a player need not wait while they are checked again."""

from dataclasses import replace

import pytest

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.files import checksum, game_data, playable_game_data
from triplebill.engine.levels.warnings import warnings_in
from triplebill.shell.catalogue import LEVEL_SPECS

pytestmark = pytest.mark.parametrize("spec", LEVEL_SPECS.values(), ids=list(LEVEL_SPECS))


def test_the_maps_that_are_taken_on_trust_have_no_fault_or_warning(spec):
    maps = game_data(spec.format)[1]
    for path, tile_map in maps.items():
        assert not spec.format.faults(tile_map) and not list(warnings_in(tile_map, spec.format)), path
    now = checksum(maps.values())
    assert spec.format.checked == now, f'they all pass: set checked="{now}" in the LevelFormat'


def test_the_sites_copies_are_trusted_too_until_one_is_changed(spec, tmp_path):
    for name, data in spec.export().items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    strict = replace(spec.format, folder=tmp_path, faults=lambda _: [Fault("it was checked")])
    path = next(iter(playable_game_data(strict)[1]))
    path.write_text(
        path.read_text()
        .replace('"rotation":0', '"rotation":90', 1)
        .replace('"rotation": 0', '"rotation": 90', 1)
    )
    with pytest.raises(BadInputError, match="it was checked"):
        playable_game_data(strict)

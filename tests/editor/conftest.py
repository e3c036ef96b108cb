import random
import shutil

import pytest

from tests.editor.designer import Designer
from triplebill.games.post_office.levels.editing import LEVELS as FLOORS


@pytest.fixture
def data(tmp_path, monkeypatch):
    """Game data with no levels in it, so that no test can write to the package's own."""
    folder = tmp_path / "data"
    folder.mkdir()
    monkeypatch.setenv("TRIPLEBILL_DATA", str(folder))
    return folder


@pytest.fixture
def lobby(data):
    for path in [FLOORS.format.folder / "01-lobby.tmj", *FLOORS.format.folder.glob("post-office-*")]:
        shutil.copy(path, data)
    return data / "01-lobby.tmj"


@pytest.fixture
def designer(atlas, data):
    """At a bare floor of 40 x 30 tiles, with the brush and a wall in hand."""
    random.seed(1)
    return Designer.opening(atlas)

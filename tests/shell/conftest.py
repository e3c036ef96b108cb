import pytest

from triplebill.hosts.desktop.folder import FolderStorage
from triplebill.shell.app import App


@pytest.fixture
def app(atlas):
    return App(atlas)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Zoë's files"


@pytest.fixture
def launch(atlas, home):
    """Starts a copy of the program. All of a test's copies share one folder."""
    return lambda: App(atlas, FolderStorage(home))

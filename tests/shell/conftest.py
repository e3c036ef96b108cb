import pytest

from triplebill.shell.app import App


@pytest.fixture
def app(atlas):
    return App(atlas)

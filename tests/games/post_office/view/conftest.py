import pytest

from tests.looking import session_of
from triplebill.games.post_office.game import GAME as POST_OFFICE


@pytest.fixture
def watch(atlas):
    return lambda world: session_of(atlas, POST_OFFICE, world)

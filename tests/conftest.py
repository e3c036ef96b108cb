import os

import pytest
from hypothesis import HealthCheck, settings

from triplebill.assets.bake import ready_atlas

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def pytest_addoption(parser):
    parser.addoption("--whole", action="store_true", help="run the many-seed checks whole, not a sample")


def pytest_runtest_setup(item):
    if item.get_closest_marker("whole") and not item.config.getoption("--whole"):
        pytest.skip("it means nothing on a sample: run with --whole")


@pytest.fixture(scope="session")
def whole(request):
    return request.config.getoption("--whole")


@pytest.fixture(scope="session")
def seeds(whole):
    """`seeds(20)` is twenty seeds under --whole, and otherwise a sample of them."""
    return lambda count, sample=2: range(count if whole else min(sample, count))


@pytest.fixture(scope="session")
def atlas():
    return ready_atlas()


@pytest.fixture(autouse=True)
def own_folders(monkeypatch, tmp_path):
    """No test reads the developer's levels or touches their saves."""
    monkeypatch.delenv("TRIPLEBILL_DATA", raising=False)
    monkeypatch.setenv("TRIPLEBILL_HOME", str(tmp_path / "home"))

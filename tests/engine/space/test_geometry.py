import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import bearing, direction, sweep, turn_between


@given(st.floats(-720, 720))
def test_a_direction_and_its_bearing_agree_with_real_trigonometry(angle):
    exact = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    assert direction(angle) == pytest.approx(exact, abs=0.002)
    assert abs(turn_between(angle, bearing(*exact))) < 0.1


def test_a_sweep_finds_the_first_touch_and_misses_what_is_beside_or_behind():
    assert sweep(-10, 0, 20, 0, 5) == 0.25
    assert sweep(-10, 6, 20, 0, 5) is sweep(10, 0, 20, 0, 5) is sweep(-10, 0, 4, 0, 5) is None


@pytest.mark.parametrize("seed", [0, 1, -7, 2**60])
def test_chance_is_even_and_resumes_from_its_state(seed):
    chance = Rng(seed)
    rolls = [chance.between(1, 6) for _ in range(6000)]
    assert all(880 < rolls.count(face) < 1120 for face in range(1, 7))
    assert Rng(chance.state).random() == chance.random()

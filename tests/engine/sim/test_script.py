import pytest
from hypothesis import given
from hypothesis import strategies as st

from triplebill.engine.errors import BadInputError
from triplebill.engine.files import read_text
from triplebill.engine.sim.actions import NOTHING, Actions
from triplebill.engine.sim.script import parse_script, write_script

KNOWN = ["forward", "fire"]


def held(text):
    return [set(actions.held) for (actions,) in parse_script(text, KNOWN, "moves.txt")]


def test_each_line_holds_its_actions_for_its_ticks():
    script = "# warm up\n\n2 forward\tFIRE # go\n1\n0 fire"
    assert held(script) == [{"forward", "fire"}, {"forward", "fire"}, set()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_script_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    (tmp_path / "s").write_bytes(line_end.join(["1 fire # café", "1 forward"]).encode(encoding))
    assert held(read_text(tmp_path / "s")) == [{"fire"}, {"forward"}]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("fire", "starts with a count"),
        ("-3 fire", "'-3'"),
        ("1.5", "'1.5'"),
        ("3 fier", "nearest is 'fire'"),
        ("1 move=5", "like 'move=-70,70'"),
        ("1 move=0,101", "from -100 to 100"),
        ("1 aim=3600", "from 0 to 3599"),
        ("1 fire | fire", "2 seats, and the game has 1"),
    ],
)
def test_a_bad_line_is_named_with_its_number(line, message):
    with pytest.raises(BadInputError, match=f"moves.txt, line 2: .*{message}"):
        held(f"1 fire\n{line}")


@given(st.text())
def test_any_text_is_a_script_or_a_plain_error(text):
    try:
        first = next(parse_script(text, KNOWN, "s"), None)
    except BadInputError as error:
        assert str(error).startswith("s, line ")
    else:
        assert first is None or first[0].held <= set(KNOWN)


def test_a_line_gives_sticks_aim_and_each_seat_and_a_seat_that_is_left_out_does_nothing():
    first, second = parse_script("1 fire move=-70,70 | aim=900 retry\n1 forward", KNOWN, "s", seats=2)
    assert first == (Actions(frozenset({"fire"}), (-70, 70)), Actions(aim=900, retry=True))
    assert second == (Actions(frozenset({"forward"})), NOTHING)


TILT = st.integers(-100, 100)
ACTIONS = st.builds(
    Actions,
    st.frozensets(st.sampled_from(KNOWN)),
    st.tuples(TILT, TILT),
    st.none() | st.integers(0, 3599),
    st.booleans(),
    st.booleans(),
)


@given(st.lists(st.tuples(ACTIONS, ACTIONS)))
def test_any_inputs_are_written_as_a_script_that_reads_back_the_same(moves):
    assert list(parse_script(write_script(moves), KNOWN, "s", seats=2)) == moves

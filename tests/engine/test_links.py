import pytest
from hypothesis import given
from hypothesis import strategies as st

from triplebill.engine.errors import BadInputError
from triplebill.engine.links import find_link, make_link

LINK = make_link("https://example.test/bill/", "level", bytes(range(90)))
BODY_START = LINK.index("#level.") + len("#level.")


@given(st.binary(max_size=300))
def test_a_link_gives_back_what_was_put_in(data):
    link = find_link(make_link("https://example.test/#post-office", "level", data))
    assert (link.kind, link.unpack(300)) == ("level", data)


@pytest.mark.parametrize("text", [f"  {LINK}\r\n", f"{LINK[:60]}\n {LINK[60:]}", f"Try it (<{LINK}>)."])
def test_a_link_survives_being_sent_in_a_message(text):
    assert find_link(text).unpack(90) == bytes(range(90))


def test_a_link_cut_anywhere_says_that_it_was_cut_off():
    for end in range(BODY_START, len(LINK)):
        with pytest.raises(BadInputError, match="cut off"):
            find_link(LINK[:end]).unpack(90)


def test_a_link_with_a_letter_changed_or_lost_says_that_it_was_altered():
    for at in range(BODY_START, len(LINK) - 9):
        for letter in ("", "A" if LINK[at] != "A" else "B", "é"):
            with pytest.raises(BadInputError, match="altered"):
                find_link(LINK[:at] + letter + LINK[at + 1 :]).unpack(90)


def test_a_link_is_not_unpacked_past_the_limit():
    with pytest.raises(BadInputError, match="limit of 89 bytes"):
        find_link(LINK).unpack(89)


@pytest.mark.parametrize("text", ["", "floor.tmj", "https://example.test/#post-office", "my #1 floor.tmj"])
def test_other_text_is_no_link(text):
    assert find_link(text) is None

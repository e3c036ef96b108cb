import pytest

from tests.shell.driving import wait
from triplebill.engine.links import make_link
from triplebill.shell.exchange import ARRIVAL_LIMIT, ArrivedFile, ArrivedText


def test_a_link_from_any_site_goes_to_the_opener_of_its_kind(app):
    opened = []
    app.inbox.link_openers["note"] = lambda link: opened.append(link.unpack(10))
    app.exchange.copy(make_link("https://elsewhere.test/", "note", b"hello"))
    app.exchange.ask_for_paste()
    wait(app)
    assert opened == [b"hello"] and not app.notices.waiting


@pytest.mark.parametrize(
    ("arrival", "words"),
    [
        (ArrivedText("a shopping list"), "not one of the games' links"),
        (ArrivedText(make_link("", "unheard", b"")), "newer version"),
        (ArrivedFile("cat.png", b"meow"), "cat.png is not a kind of file"),
        (ArrivedFile("film.zip", bytes(ARRIVAL_LIMIT + 1)), "film.zip is over the limit of 32 MB"),
    ],
    ids=["text", "link", "file", "large"],
)
def test_what_nothing_opens_is_refused_in_words(app, arrival, words):
    app.exchange.arrivals.append(arrival)
    wait(app)
    assert words in app.notices.waiting[0]

import pytest

from triplebill.engine.draw.hints import Hint, HintQueue
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.clock import TICK


@pytest.mark.parametrize(("letters", "lasts"), [(10, 2.75), (85, 5), (200, 5.5)])
def test_the_next_hint_waits_longer_for_a_longer_one_to_be_read(letters, lasts):
    hints = [Hint(words, lambda *_: True) for words in ("a" * letters, "The next")]
    queue, shown = HintQueue([Controls([], Devices())], hints), []
    for _ in range(400):
        queue.update(None, [])
        shown.append(queue.words)
    assert shown.index("The next") * TICK == pytest.approx(lasts)

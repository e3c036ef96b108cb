import pytest

from triplebill.engine.input.bindings import Binding
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.devices import Devices
from triplebill.engine.input.seating import Seating, Unowned
from triplebill.engine.input.wording import ByDevice

BINDINGS = [Binding("fire", ("Space", "Click", "PadA"), "Fire"), Binding("map", ("KeyM",), "Map")]


def test_each_seat_hears_only_its_own_device_and_a_seat_with_none_hears_them_all():
    devices = Devices()
    devices.press("PadA", pad=1)
    devices.tilt(0, 1, 0, pad=2)
    devices.press("KeyM")
    seating = Seating(devices)
    seating.holders = [devices.keyboard, *devices.pads.values(), Unowned.EVERY_DEVICE]
    seats = [Controls(BINDINGS, devices, seating=seating, seat=seat) for seat in range(4)]
    heard = [(set(actions.held), actions.move) for actions in (seat.actions(None) for seat in seats)]
    assert heard == [({"map"}, (0, 0)), ({"fire"}, (0, 0)), (set(), (100, 0)), ({"fire", "map"}, (100, 0))]


def test_an_idle_pad_that_drifts_does_not_take_over():
    devices = Devices()
    devices.tilt(0, -1, 0, pad=1)
    devices.tilt(0, 0.3, 0, pad=2)
    assert Controls(BINDINGS, devices).actions(None).move == (-100, 0)


@pytest.mark.parametrize(
    ("key", "words"), [("KeyM", "[Space] fires"), ("Click", "[Click] fires"), ("PadB", "Pull [A]")]
)
def test_words_suit_the_device_in_use(key, words):
    controls = Controls(BINDINGS, devices := Devices())
    devices.press(key)
    controls.poll()
    assert controls.phrase(ByDevice("{fire} fires", pad="Pull {fire}")) == words


def test_a_hint_does_not_say_click_once_the_click_has_gone_to_another_action():
    controls = Controls(BINDINGS, devices := Devices())
    controls.key_map.rebind("map", "Click")
    devices.point(5, 5)
    controls.poll()
    assert controls.phrase("{fire} fires") == "[Space] fires"


def test_a_trackpads_stream_of_wheel_events_is_a_few_notches():
    devices = Devices()
    for event in range(60):
        devices.scroll(-1, event / 200)
    assert devices.pressed == ["WheelDown"] * 3

import pytest

from triplebill.engine.input.devices import Devices
from triplebill.engine.input.pad_names import Make, make_of
from triplebill.engine.input.wording import ByDevice, worded_for


@pytest.mark.parametrize(
    ("description", "make"),
    [
        ("Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", Make.PLAYSTATION),
        ("54c-ce6-DualSense Wireless Controller", Make.PLAYSTATION),
        ("PS4 Controller 054c", Make.PLAYSTATION),
        ("057e-2009-Pro Controller", Make.NINTENDO),
        ("Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 054c)", Make.XBOX),
        ("USB Gamepad 0079", Make.XBOX),
    ],
)
def test_a_pads_make_is_known_from_what_sdl_or_any_browser_calls_it(description, make):
    assert make_of(description) is make


def test_the_bottom_button_is_the_same_action_on_every_make_under_its_own_name(atlas):
    words = ByDevice("[Enter] play", pad="[A] play [Start] skip")
    shown = [worded_for("pad", words, make) for make in Make]
    assert shown == ["[A] play [Start] skip", "[✕] play [Options] skip", "[B] play [+] skip"]
    assert not atlas.missing_letters("✕○□△")


def test_each_pad_names_its_own_buttons():
    devices = Devices()
    devices.describe("DualShock 4", 0)
    devices.describe("Nintendo Switch Pro Controller", 1)
    assert [devices.label("PadY", pad) for pad in devices.pads.values()] == ["△", "X"]

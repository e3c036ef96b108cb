"""Gamepads, which may come and go at any time."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from triplebill.engine.input.devices import Devices

_BUTTONS = dict(enumerate("A B X Y Back Guide Start L3 R3 LB RB Up Down Left Right".split()))  # noqa: SIM905
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "PadLT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "PadRT"}
_FULL = 32767
_PULLED = 0.4


class Pads:
    """Each is reported under SDL's instance id."""

    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._axes: dict[int, list[float]] = {}
        self._pulled: set[tuple[int, str]] = set()
        with suppress(pygame.error):
            controller.init()

    def handle(self, event: pygame.Event, devices: Devices) -> None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # It may be gone again already.
                    pad = controller.Controller(event.device_index)
                    self._open[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(event.instance_id, None)
                self._axes.pop(event.instance_id, None)
                devices.unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                devices.press(f"Pad{_BUTTONS[event.button]}", event.instance_id)
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                devices.release(f"Pad{_BUTTONS[event.button]}", event.instance_id)
            case pygame.CONTROLLERAXISMOTION if event.axis in _TRIGGERS:
                self._pull(event.instance_id, _TRIGGERS[event.axis], event.value / _FULL, devices)
            case pygame.CONTROLLERAXISMOTION:
                self._tilt(event.instance_id, event.axis, event.value / _FULL, devices)

    def _tilt(self, pad: int, axis: int, value: float, devices: Devices) -> None:
        axes, stick = self._axes.setdefault(pad, [0.0] * 4), axis // 2
        axes[axis] = value
        devices.tilt(stick, axes[2 * stick], axes[2 * stick + 1], pad)

    def _pull(self, pad: int, trigger: str, value: float, devices: Devices) -> None:
        if value > _PULLED and (pad, trigger) not in self._pulled:
            self._pulled.add((pad, trigger))
            devices.press(trigger, pad)
        elif value < _PULLED / 2:
            self._pulled.discard((pad, trigger))
            devices.release(trigger, pad)

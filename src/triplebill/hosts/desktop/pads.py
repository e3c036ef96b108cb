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
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._axes = [0.0] * 4
        self._pulled: set[str] = set()
        self._in_use: int | None = None
        with suppress(pygame.error):
            controller.init()

    def hear(self, event: pygame.Event, devices: Devices) -> None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # It may be gone again already.
                    pad = controller.Controller(event.device_index)
                    self._open[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(event.instance_id, None)
                if event.instance_id == self._in_use:
                    self._axes, self._pulled = [0.0] * 4, set()
                    devices.unplug()
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                self._in_use = event.instance_id
                devices.press(f"Pad{_BUTTONS[event.button]}")
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                devices.release(f"Pad{_BUTTONS[event.button]}")
            case pygame.CONTROLLERAXISMOTION:
                self._move(event.instance_id, event.axis, event.value / _FULL, devices)

    def _move(self, pad: int, axis: int, value: float, devices: Devices) -> None:
        if abs(value) > _PULLED:
            self._in_use = pad
        if pad != self._in_use:  # An idle pad's jitter must not cancel the one being played with.
            return
        if not (trigger := _TRIGGERS.get(axis)):
            self._axes[axis] = value
            stick = axis // 2
            devices.tilt(stick, self._axes[2 * stick], self._axes[2 * stick + 1])
        elif value > _PULLED and trigger not in self._pulled:
            self._pulled.add(trigger)
            devices.press(trigger)
        elif value < _PULLED / 2:
            self._pulled.discard(trigger)
            devices.release(trigger)

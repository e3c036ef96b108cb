"""Gamepads, which may come and go at any time."""

import os
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from triplebill.engine.input.devices import RUMBLES_FOR, Devices, unmapped_button

_BUTTONS = dict(enumerate("A B X Y Back Guide Start L3 R3 LB RB Up Down Left Right".split()))  # noqa: SIM905
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "PadLT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "PadRT"}
_HAT = {"PadLeft": (0, -1), "PadRight": (0, 1), "PadDown": (1, -1), "PadUp": (1, 1)}
"""Each way, by its axis and sign."""
_FULL = 32767
_PULLED = 0.4


class Pads:
    """Each is reported under SDL's instance id."""

    def __init__(self) -> None:
        self._open: dict[int, pygame.joystick.JoystickType] = {}
        self._mapped: dict[int, controller.Controller] = {}
        self._axes: dict[int, list[float]] = {}
        self._pulled: set[tuple[int, str]] = set()
        # Or SDL would swap a Nintendo pad's buttons to suit their letters, which no browser does.
        os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "0"
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def handle(self, event: pygame.Event, devices: Devices) -> None:
        match event.type:
            case pygame.JOYDEVICEADDED:
                with suppress(pygame.error):  # It may be gone again already.
                    self._plug_in(event.device_index, devices)
            case pygame.JOYDEVICEREMOVED:
                for known in (self._open, self._mapped, self._axes):
                    known.pop(event.instance_id, None)
                devices.unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                devices.press(f"Pad{_BUTTONS[event.button]}", event.instance_id)
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                devices.release(f"Pad{_BUTTONS[event.button]}", event.instance_id)
            case pygame.CONTROLLERAXISMOTION if event.axis in _TRIGGERS:
                self._pull(event.instance_id, _TRIGGERS[event.axis], event.value / _FULL, devices)
            case pygame.CONTROLLERAXISMOTION:
                self._tilt(event.instance_id, event.axis, event.value / _FULL, devices)
            case _ if getattr(event, "instance_id", None) in self._open.keys() - self._mapped.keys():
                self._handle_unmapped(event, devices)

    def rumble(self, devices: Devices) -> None:
        for pad, strength in devices.take_rumbles():
            if joystick := self._open.get(pad):
                joystick.rumble(strength, strength / 2, round(1000 * RUMBLES_FOR))

    def _plug_in(self, index: int, devices: Devices) -> None:
        joystick = pygame.joystick.Joystick(index)
        pad, guid = joystick.get_instance_id(), joystick.get_guid()
        self._open[pad] = joystick
        if controller.is_controller(index):
            self._mapped[pad] = controller.Controller(index)
        devices.describe(f"{joystick.get_name()} {guid[10:12]}{guid[8:10]}", pad)  # With its maker's number.

    def _handle_unmapped(self, event: pygame.Event, devices: Devices) -> None:
        """Only its first two axes are used, since any other may be a trigger that rests at one end."""
        pad = event.instance_id
        match event.type:
            case pygame.JOYBUTTONDOWN:
                devices.press(unmapped_button(event.button), pad)
            case pygame.JOYBUTTONUP:
                devices.release(unmapped_button(event.button), pad)
            case pygame.JOYAXISMOTION if event.axis < 2:
                self._tilt(pad, event.axis, event.value, devices)
            case pygame.JOYHATMOTION:
                for way, (axis, sign) in _HAT.items():
                    self._pull(pad, way, event.value[axis] == sign, devices)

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

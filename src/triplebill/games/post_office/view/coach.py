"""Teaches each control when it is first needed, in the player's own keys."""

from collections.abc import Sequence

from triplebill.engine.draw.commands import WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.lessons import Lessons
from triplebill.engine.draw.widgets import prompt
from triplebill.engine.input.controls import Controls
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Event
from triplebill.games.post_office.rules import events as happened
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.world import World, place_of
from triplebill.games.post_office.view.camera import VIEW_HEIGHT


class Coach:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._lessons = Lessons(seconds(5))

    def update(self, world: World, events: Sequence[Event]) -> None:
        if self._lessons.current == "walk" and world.player.distance_to(place_of(world.plan.start)) < 120:
            self._lessons.hold(seconds(1))
        self._lessons.tick(_due(world, events))

    def draw(self, frame: Frame) -> None:
        if self._lessons.current:
            prompt(frame, self._words(), WIDTH / 2 + 120, VIEW_HEIGHT - 32, 18, alpha=self._lessons.alpha)

    def _words(self) -> str:
        keys, pointing = self._controls.label, self._controls.pointing
        arrows = keys("forward", "back", "left", "right")
        compass = keys("north", "west", "south", "east")
        words = {
            "walk": f"[{arrows}] walk and turn, or [{compass}] and the mouse",
            "fire": "Soldiers! Click to fire" if pointing else f"Soldiers! [{keys('fire')}] fires",
            "dodge": f"Hold [{keys('strafe')}] to sidestep the pink shots",
            "spare": "The staff are unarmed. Spare them all for a bonus",
            "weapons": f"[{keys('weapon-1')}] takes the hammer, which needs no ammunition",
            "map": f"The gold dots lead to the elevator. Hold [{keys('map')}] for the map",
            "shield": "Dodge his big attack, then fire while his shield is down",
            "rockets": f"[{keys('weapon-5')}] takes the rocket launcher. Stand well back",
        }
        if self._controls.kind == "pad":
            words["walk"] = "[L-stick] walks and [R-stick] aims"
            words["weapons"] = (
                f"[{keys('previous-weapon', 'next-weapon')}] change weapon. The hammer never runs out"
            )
            words["rockets"] = f"[{keys('next-weapon')}] finds the rocket launcher. Stand well back"
        elif self._controls.kind == "touch":
            words["walk"] = "Drag on the left to walk"
            words["fire"] = "Soldiers! Drag on the right to aim and fire"
            words["weapons"] = "Tap the hammer, which needs no ammunition"
            words["map"] = "The gold dots lead to the elevator. Hold the map to enlarge it"
            words["rockets"] = "Tap the rocket launcher to take it. Stand well back"
        if pointing or self._controls.kind != "keyboard":
            words["dodge"] = "Sidestep the pink shots"
        return words[self._lessons.current]


def _due(world: World, events: Sequence[Event]) -> dict[str, bool]:
    player, floor = world.player, world.floor
    if world.level > 1:
        return {"rockets": world.level < 8 and "rocket-launcher" in player.weapons}
    return {
        "walk": True,
        "shield": floor.boss is not None and floor.boss.met,
        "fire": any(on_screen(player, soldier, -60) for soldier in floor.soldiers),
        "dodge": any(isinstance(event, happened.TookAim) for event in events),
        "spare": any(each.mode != "working" and on_screen(player, each) for each in floor.innocents),
        "weapons": player.ammo["handgun"] < 30,
        "map": floor.tally.ticks > seconds(25),
    }

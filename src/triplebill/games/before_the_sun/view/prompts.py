"""What the use button would do here, and a lesson in each thing when it is first met."""

from triplebill.engine.draw.commands import WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.lessons import Lessons
from triplebill.engine.draw.widgets import GOLD, bar, prompt
from triplebill.engine.input.controls import Controls
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import clamp
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.burglar import within_reach, would_hide
from triplebill.games.before_the_sun.rules.controllers import PlayerControl, Searching
from triplebill.games.before_the_sun.rules.entities import Container, Entity
from triplebill.games.before_the_sun.rules.furnishings import CHESTS
from triplebill.games.before_the_sun.rules.loot import ITEMS
from triplebill.games.before_the_sun.rules.police import police_about
from triplebill.games.before_the_sun.rules.temper import mood_of
from triplebill.games.before_the_sun.rules.world import World
from triplebill.games.before_the_sun.view.senses import draw_reach


def draw_offer(frame: Frame, world: World, controls: Controls) -> set[int]:
    """Returns the rooms that the search on offer would be heard in."""
    dan = world.dan
    searching = isinstance(dan.controller, Searching)
    for chest in world.room.containers:
        if chest.alarmed:
            frame.sprite("alarm-bell", chest.x + 18, chest.y - 46)
        if chest.progress and not chest.searched:
            done = chest.progress / 2 / CHESTS[chest.kind].takes
            bar(frame, chest.x - 32, max(8, chest.y - 104), 64, 10, done, GOLD)
    thing = within_reach(world)
    if not thing or not (searching or isinstance(dan.controller, PlayerControl)):
        return set()
    if not searching:
        offer = f"[{controls.label('use')}] {_offer(world, thing)}"
        prompt(frame, offer, clamp(dan.x, 250, WIDTH - 250), min(dan.y + 44, 616), 16)
    if isinstance(thing, Container) and (searching or not would_hide(world, thing)):
        return draw_reach(frame, world, CHESTS[thing.kind].carries)
    return set()


def _offer(world: World, thing: Entity) -> str:
    dan, name = world.dan, thing.kind.replace("-", " ")
    if isinstance(thing, Container):
        if would_hide(world, thing):
            return "Hide"
        return f"Search the {name}" + (": it is alarmed!" if thing.alarmed else "")
    if thing in world.room.exits:
        return f"Leave with £{sack.worth(dan.sack):,}, for good" if dan.sack else "Leave"
    if thing.kind not in ITEMS:
        return "Drink the tea"
    swapped = sack.to_make_room(dan.sack, sack.capacity(dan), thing.kind)
    taking = f"Take the {thing.kind}, £{ITEMS[thing.kind].value:,}"
    return f"{taking}, for £{sack.worth(swapped):,}" if swapped else taking


class Coach:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._lessons = Lessons(seconds(6))

    def update(self, world: World) -> None:
        self._lessons.tick(_due(world))

    def draw(self, frame: Frame) -> None:
        if not self._lessons.current:
            return
        keys = self._controls.label
        words = {
            "walk": f"[{keys('up', 'left', 'down', 'right')}] Walk up to the marked door",
            "search": "Search the furniture. The dots show how far you will be heard",
            "creep": f"The rings are your noise. Hold [{keys('creep')}] to creep. Pale boards creak",
            "sleeper": "Each noise that reaches her fills her meter. Walk off mid-search and she will settle",
            "ghost": f"Ghosts go where they hear you. [{keys('throw')}] throws loot as a decoy",
            "bank": "Loot counts only once you are out. Any green sign will do",
            "flee": f"Hold [{keys('run')}] to run. [{keys('fire')}] shoves. A wardrobe will hide you",
            "full": f"Sack full. [{keys('next-item')}] chooses and [{keys('drop')}] drops, or just swap",
            "poltergeist": "A poltergeist throws plates at what it hears. Step out of the red ring",
            "wailer": "A wailer's scream hurts up close, and wakes the whole house. Creep past",
            "hazard": "Whatever glows red on the floor bites or squeaks. Walk round it",
            "alarm": "A red bell is an alarm: richer pickings, but it calls the police",
            "police": "Keep out of the torch beams, and make for any green sign",
        }
        if self._controls.kind == "touch":
            words["creep"] = "The rings are your noise. Push gently to creep. Pale boards creak"
            words["full"] = "Sack full. Tap it to choose what to drop, or just swap"
        prompt(frame, words[self._lessons.current], WIDTH / 2, 26, 18, alpha=self._lessons.alpha)


def _due(world: World) -> dict[str, bool]:
    """The controls are taught only in the first two houses."""
    ghosts = {ghost.kind for ghost in world.house.ghosts}
    dangers = {
        "police": police_about(world),
        "poltergeist": "poltergeist" in ghosts,
        "wailer": "wailer" in ghosts,
        "hazard": bool(world.room.hazards) and world.level <= 3,
        "alarm": any(chest.alarmed for chest in world.room.containers),
    }
    return (_basics_due(world) if world.level <= 2 else {}) | dangers


def _basics_due(world: World) -> dict[str, bool]:
    dan, foes = world.dan, world.foes_here
    return {
        "walk": world.level == 1 and not world.indoors,
        "flee": any(mood_of(each) != "asleep" for each in world.house.roamers),
        "search": world.indoors,
        "sleeper": any(mood_of(each) == "asleep" for each in foes),
        "ghost": bool(world.house.ghosts),
        "creep": world.indoors and bool(dan.sack),
        "bank": len(dan.sack) > 2,
        "full": sack.bulk(dan.sack) >= sack.capacity(dan),
    }

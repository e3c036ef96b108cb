"""Draws the people and the ghosts, and the signs over their heads."""

from dataclasses import dataclass

from triplebill.engine.draw.animation import Track
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, RED, bar
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import direction
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Dan, Foe, Person
from triplebill.games.before_the_sun.rules.fighting import best_weapon
from triplebill.games.before_the_sun.rules.furnishings import GHOSTS
from triplebill.games.before_the_sun.rules.temper import ROUSED, full_health, mood_of
from triplebill.games.before_the_sun.rules.world import World

_STRIDE = {"still": 1, "creep": 64, "walk": 96, "run": 124}
"""Pixels to one cycle of the legs."""
_LONGEST_STEP = 60
_BLOW = seconds(0.3)
_WORN = ("sneakers", "gloves", "goggles", "pk-flux")
_OVERHEAD = 104
_TALLER = {"wailer": 24, "poltergeist": 8}


@dataclass
class Puppet:
    track: Track
    side: int = 1
    stride: float = 0
    since_attack: int = 999
    since_hurt: int = 999
    wields: str = ""

    def update(self, person: Person) -> None:
        step = self.track.move_to(person.x, person.y)
        self.stride += step / _STRIDE[person.gait] if person.gait != "still" else 0
        across = direction(person.facing)[0]
        if abs(across) >= 0.3:
            self.side = 1 if across > 0 else -1
        self.since_attack += 1
        self.since_hurt += 1


class Cast:
    def __init__(self, world: World) -> None:
        self.puppets: dict[int, Puppet] = {}
        self.update(world)

    def update(self, world: World) -> None:
        people = (world.dan, *world.house.ghosts, *world.house.roamers)
        self.puppets = {
            each.id: self.puppets.get(each.id) or Puppet(Track(each.x, each.y, _LONGEST_STEP))
            for each in people
        }
        for person in people:
            self.puppets[person.id].update(person)

    def draw_dan(self, frame: Frame, dan: Dan, blend: float, time: float) -> None:
        if isinstance(dan.controller, doing.Hiding):
            return
        puppet = self.puppets[dan.id]
        x, y = puppet.track.place(blend)
        pose, phase = _dan_pose(dan, puppet, time)
        weapon = puppet.wields if pose == "attack" else best_weapon(dan.kit, "").name
        layers = [
            "big-sack" if "big-sack" in dan.kit else "sack",
            "body",
            *(each for each in _WORN if each in dan.kit),
        ]
        frame.sprite("shadow", x, y + 6)
        for layer in [*layers, weapon] if weapon in dan.kit else layers:
            fill = WHITE if puppet.since_hurt < 5 else None
            alpha = 0.55 if dan.safe and puppet.since_hurt < 180 and dan.health and int(time * 6) % 2 else 1
            frame.sprite(
                f"dan-{layer}-{pose}", x, y, phase=phase, stretch=puppet.side, fill=fill, alpha=alpha
            )

    def draw_foe(self, frame: Frame, foe: Foe, blend: float, time: float, alpha: float = 1) -> None:
        puppet = self.puppets[foe.id]
        x, y = puppet.track.place(blend)
        pose, phase = _foe_pose(foe, puppet, time + foe.id * 0.3)
        is_ghost = foe.kind in GHOSTS
        if is_ghost:
            frame.glow(x, y - 40, 80, 0x803040 if foe.unrest >= ROUSED else 0x306050)
        if pose != "asleep":
            frame.sprite("shadow", x, y + 6, alpha=0.5 if is_ghost else 1)
        fill = WHITE if puppet.since_hurt < 5 else None
        frame.sprite(f"{foe.kind}-{pose}", x, y, phase=phase, stretch=puppet.side, fill=fill, alpha=alpha)

    def draw_signs(self, frame: Frame, foe: Foe, house: int, blend: float, time: float) -> None:
        """Calm, suspicious and hunting differ by shape as well as by colour."""
        x, y = self.puppets[foe.id].track.place(blend)
        mood, y = mood_of(foe), max(30, y - _OVERHEAD - _TALLER.get(foe.kind, 0))
        if mood == "asleep":
            frame.sprite("snore", x + 26, y + 24, phase=time * 0.6)
        elif mood == "stunned":
            frame.sprite("stars", x, y + 16, phase=time * 1.5)
        elif mood != "calm":
            frame.text("!" if mood == "hunting" else "?", x, y - 12, 34, RED if mood == "hunting" else GOLD)
        if foe.steady and mood != "stunned":
            frame.sprite("steam", x, y + 34, phase=time * 2)
        meter = foe.unrest / ROUSED if mood == "asleep" or foe.kind in GHOSTS else foe.suspicion
        if 0 < meter < 1:
            bar(frame, x - 22, y + 10, 44, 7, meter, GOLD if meter > 0.3 else MUTED)
        if foe.health < (full := full_health(foe.kind, house)):
            bar(frame, x - 22, y + 22, 44, 5, foe.health / full, RED)


def _dan_pose(dan: Dan, puppet: Puppet, time: float) -> tuple[str, float]:
    if not dan.health:
        return "defeat", min(0.99, puppet.since_hurt / 30)
    if puppet.since_hurt < _BLOW:
        return "hurt", 0
    if puppet.since_attack < _BLOW:
        return "attack", puppet.since_attack / _BLOW
    if isinstance(dan.controller, doing.Searching):
        return "search", time * 2.5
    if dan.gait == "still":
        return "idle", time * 0.5
    return "creep" if dan.gait == "creep" else "walk", puppet.stride


def _foe_pose(foe: Foe, puppet: Puppet, time: float) -> tuple[str, float]:
    match foe.controller:
        case None:
            return "defeat", 0
        case doing.Sleeping():
            return "asleep", time * 0.4
        case doing.Stunned():
            return "hurt", time * 2
        case doing.Striking():
            return "wind-up", time * 6
        case _ if puppet.since_attack < _BLOW:
            return "attack", puppet.since_attack / _BLOW
    return ("idle", time * 0.7) if foe.gait == "still" or foe.kind in GHOSTS else ("walk", puppet.stride)

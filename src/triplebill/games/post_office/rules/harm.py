"""What a blow does to whoever takes it."""

from dataclasses import dataclass

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage
from triplebill.games.post_office.rules.events import Beaten, Blocked, InnocentHarmed
from triplebill.games.post_office.rules.walking import knock
from triplebill.games.post_office.rules.world import Body, Boss, Innocent, Player, Soldier, World, place_of

DAMAGE_TO_PLAYER = {"easy": 0.2, "normal": 0.4, "hard": 0.6}
POINTS = {"soldier": 100, "boss": 1000, "innocent": -400}
INNOCENT_PENALTY = -100
_REELS_FROM = 6
_REELING = seconds(0.35)


@dataclass(frozen=True)
class Blow:
    source: str
    cause: str
    damage: int
    angle: float
    """The way that it is travelling."""
    knock: float = 2


def hurt(world: World, target: Body, blow: Blow) -> None:
    if target.health <= 0 or (isinstance(target, Player) and target.safe):
        return
    if isinstance(target, Boss) and not target.open:
        world.emit(Blocked(target.x, target.y, blow.angle))
        return
    amount, absorbed = blow.damage, 0
    if isinstance(target, Player):
        amount = max(1, round(amount * DAMAGE_TO_PLAYER[world.difficulty]))
        absorbed = min(target.armour, amount)
        target.armour -= absorbed
    target.health = max(0, target.health - (amount - absorbed))
    x, y, who = target.x, target.y, target.id
    world.emit(
        Damage(
            x,
            y,
            who=who,
            source=blow.source,
            target=target.kind,
            amount=amount,
            cause=blow.cause,
            absorbed=absorbed,
            angle=blow.angle,
        )
    )
    _react(world, target, blow)
    if target.health == 0 and not isinstance(target, Player):
        points = 0 if isinstance(target, Innocent) and blow.source != "player" else POINTS[target.kind]
        world.score += points
        world.emit(Beaten(x, y, who, blow.source, target.kind, blow.angle, points))


def count_hit(world: World, pull: int) -> None:
    """Credits a pull of the player's trigger with a hit, once."""
    tally = world.floor.tally
    if pull and pull != tally.last_hit:
        tally.hits += 1
        tally.last_hit = pull


def _react(world: World, target: Body, blow: Blow) -> None:
    knock(target, blow.angle, blow.knock / 4 if isinstance(target, Boss) else blow.knock)
    match target:
        case Boss():
            target.allowance -= blow.damage
        case Soldier():
            if blow.source == "player":
                target.lead = place_of(world.player)
            if blow.knock >= _REELS_FROM:
                target.mode, target.timer = "reeling", _REELING
        case Innocent():
            target.mode, target.timer = "cowering", 0  # A cower that is over at once is a fresh start to run.
            if blow.source == "player":
                if not target.harmed:
                    target.harmed = True
                    world.floor.tally.harmed += 1
                world.score += INNOCENT_PENALTY
                world.emit(InnocentHarmed(target.x, target.y, INNOCENT_PENALTY))

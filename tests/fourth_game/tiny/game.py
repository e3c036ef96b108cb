"""Walk right to the flag. A real game spreads these parts over the files that docs/architecture.md lists."""

from typing import Annotated

from msgspec import Meta, Struct

from triplebill.engine.game import BenchScene, Entrant, Game, GameInfo, Page
from triplebill.engine.input.bindings import Binding
from triplebill.engine.save import SaveSpec
from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.events import LevelCleared
from triplebill.engine.sim.state import GameState

FLAG = 1200


class World(GameState[None]):
    x: int = 0

    @property
    def level(self):
        return 1

    @property
    def score(self):
        return self.x


class Save(Struct):
    level: int
    distance: Annotated[int, Meta(ge=0, lt=FLAG)]


def step(world, inputs):
    if world.outcome == "playing" and "walk" in inputs[0].held:
        world.x += 1
        if world.x == FLAG:
            world.outcome = "won"
            world.emit(LevelCleared(1))
    return world.take_events()


class GameView:
    def __init__(self, context, world):
        self.context = context

    def update(self, world, events):
        if events:
            self.context.sounds.play("menu-choose")

    def draw(self, frame, world, blend):
        draw_field(frame, 0)
        frame.circle(world.x, 400, 20, 0xFFFFFF)

    def aim_origin(self, world, seat):
        return None

    def finished(self, world):
        return world.outcome == "won"


def draw_field(frame, time):
    frame.overlay(0x306040)
    frame.sprite("flag", FLAG, 400)


GAME = Game(
    name="tiny",
    info=GameInfo(
        "Tiny",
        "One flag.",
        0x80FF80,
        "field",
        "Lost",
        draw_field,
        [Page(draw_field, "Go!")],
        [Page(draw_field, "There!")],
    ),
    bindings=[Binding("walk", ("KeyD",), "Walk")],
    confirm="walk",
    state_type=World,
    content_type=None,
    start=lambda setup: World().with_content(None),
    step=step,
    player=lambda world, seat: {"health": 1},
    actors=lambda world: [],
    view=GameView,
    save=SaveSpec(
        schema=Save,
        capture=lambda world: Save(1, world.x) if world.outcome == "playing" else None,
        resume=lambda save, setup: World(save.distance).with_content(None),
        migrations={},
    ),
    observe=lambda world, events, seat: world.x,
    bots={"walker": lambda seed: lambda observation: Actions(frozenset({"walk"}))},
    demo_bot="walker",
    entrants=[Entrant("walker")],
    bench_scenes=[BenchScene("the walk", level=1, bot="walker", after=0)],
)

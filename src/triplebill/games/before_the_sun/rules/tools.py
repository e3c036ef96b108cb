"""The tools on Dan's belt."""

from triplebill.games.before_the_sun.content.tools import TOOLS, Tool
from triplebill.games.before_the_sun.content.weapons import MissileKind
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Container, Dan, Entity, Gadget
from triplebill.games.before_the_sun.rules.events import UsedTool
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.throwing import thrown_by


def tool_in_hand(dan: Dan) -> Tool | None:
    """The one that the tool button would use."""
    choices = _choices(dan)
    return dan.chosen_tool if dan.chosen_tool in choices else next(iter(choices), None)


def choose_next_tool(dan: Dan) -> None:
    if current := tool_in_hand(dan):
        choices = _choices(dan)
        dan.chosen_tool = choices[(choices.index(current) + 1) % len(choices)]


def use_tool(world: World, at_hand: Container | None) -> None:
    """`at_hand` is the furniture that Dan is beside. No use is spent where it could do nothing."""
    dan, house = world.dan, world.house
    if not world.indoors or not (tool := tool_in_hand(dan)):
        return
    if tool is Tool.OIL_CAN:
        if at_hand and not (at_hand.oiled or at_hand.searched):
            at_hand.oiled = True
            spend(world, tool, at_hand)
        return
    if tool is Tool.SAUSAGE:
        house.missiles.append(thrown_by(dan, MissileKind.SAUSAGE))
    else:
        running = doing.Scurrying(dan.facing) if tool is Tool.CLOCKWORK_MOUSE else None
        house.gadgets.append(Gadget(kind=tool, room=dan.room, x=dan.x, y=dan.y, controller=running))
    spend(world, tool, dan)


def spend(world: World, tool: Tool, on: Entity) -> None:
    tools = world.dan.tools
    tools[tool] -= 1
    if not tools[tool]:
        del tools[tool]
    world.emit(UsedTool(tool, on.x, on.y))


def _choices(dan: Dan) -> list[Tool]:
    return [tool for tool, spec in TOOLS.items() if tool in dan.tools and not spec.is_automatic]

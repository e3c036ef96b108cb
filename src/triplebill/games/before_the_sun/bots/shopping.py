"""A bot on the street: it reads the note at the gate, buys what that calls for, and goes in."""

from triplebill.games.before_the_sun.bots.keys import Keys
from triplebill.games.before_the_sun.bots.observation import Observation, SeenWare, Street
from triplebill.games.before_the_sun.bots.skill import Skill
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.foes import FOES
from triplebill.games.before_the_sun.content.prizes import GUARDS
from triplebill.games.before_the_sun.content.tools import Tool

_AT_THE_DOOR, _AT_A_WARE = 20, 15  # Pixels.


def along_the_street(now: Observation, street: Street, skill: Skill) -> Keys:
    if ware := _next_purchase(now, street) if skill.is_careful and skill.is_greedy else None:
        if abs(ware.x - now.me.x) < _AT_A_WARE:
            return {Action.USE}
        return {Action.RIGHT if ware.x > now.me.x else Action.LEFT}
    if abs(street.door_ahead) < _AT_THE_DOOR:
        return {Action.UP}
    return {Action.RUN, Action.RIGHT if street.door_ahead > 0 else Action.LEFT}


def _next_purchase(now: Observation, street: Street) -> SeenWare | None:
    """The most needed first, as credit may run out."""
    wanted = [GUARDS[guard].tool for guard in street.guards]
    if any(FOES[kind].likes_sausages and FOES[kind].blow for kind in street.companions):
        wanted.append(Tool.SAUSAGE)
    wanted += [Tool.OIL_CAN, Tool.SALT]
    offers = {ware.kind: ware for ware in street.wares if ware.price <= street.credit}
    return next((offers[tool] for tool in wanted if tool in offers and tool not in now.tools), None)

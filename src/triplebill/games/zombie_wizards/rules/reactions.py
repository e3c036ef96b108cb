"""Two schools meeting. All that comes of it is the player's own damage, so ice and backlash still count."""

from collections.abc import Sequence

from msgspec.structs import replace

from triplebill.engine.space.geometry import Point
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.reactions import REACTION_TO, REACTIONS, REACTS_EVERY, Reaction
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.rules.damage import Blow, hurt
from triplebill.games.zombie_wizards.rules.effects import afflict, end_effect
from triplebill.games.zombie_wizards.rules.events import Reacted
from triplebill.games.zombie_wizards.rules.state import Body, Caster, Source, World, Zone

_ALEMBIC = 1.5
_DUET, _DUET_MANA = 1.5, 5
"""When one player sets off a mark that the other left. Each gets the mana."""
_BOILED_GAP = 130


def react(world: World, body: Body, school: School, source: Source) -> None:
    """A player's shot or spell of this school has reached him. The mark that it meets is used up."""
    player = world.player_behind(source)
    if not (player and isinstance(body, Caster) and body.effects) or Effect.REACTED in body.effects:
        return
    found = next(
        ((it, REACTION_TO[it, school]) for it in sorted(body.effects) if (it, school) in REACTION_TO), None
    )
    if not found:
        return
    mark, reaction = found
    spec, marker = REACTIONS[reaction], world.players[body.afflicted_by.get(mark, player.seat)]
    is_duet = marker is not player
    power = (_ALEMBIC if player.has(Relic.ALEMBIC) else 1) * (_DUET if is_duet else 1)
    others = [
        foe
        for foe in world.room.foes()
        if foe is not body
        and abs(foe.x - body.x) < spec.reach[0]
        and abs(foe.y - body.y) < spec.reach[1]
        and (mark in foe.effects or not spec.only_marked)
    ]
    _announce(world, reaction, (body.x, body.y), others, is_duet=is_duet)
    for foe in [body, *others]:
        if foe is body or spec.only_marked:
            end_effect(foe, mark)
        foe.effects[Effect.REACTED] = REACTS_EVERY
        points = spec.damage if foe is body else spec.splash
        hurt(world, foe, Blow(source, Cause.REACTION, round(points * power), is_tick=True))
        afflict(world, foe, spec.effects, source.seat)
    player.gain_mana(spec.mana)
    for each in world.players if is_duet else ():
        each.gain_mana(_DUET_MANA)


def boil(world: World, wave: Zone, x: float) -> None:
    """Fire opens a gap in a wizard's wave."""
    left, right = wave.x - wave.half_width, wave.x + wave.half_width
    world.room.zones.remove(wave)
    for start, end in ((left, x - _BOILED_GAP / 2), (x + _BOILED_GAP / 2, right)):
        if start < end:
            part = replace(wave, id=world.new_id(), x=(start + end) / 2, half_width=(end - start) / 2)
            world.room.zones.append(part)
    _announce(world, Reaction.BOIL, (x, wave.y), [])


def _announce(
    world: World, reaction: Reaction, at: Point, reached: Sequence[Body], *, is_duet: bool = False
) -> None:
    is_new = reaction not in world.discovered
    if is_new:
        world.discovered += (reaction,)
    world.emit(Reacted(*at, reaction, tuple((body.x, body.y) for body in reached), is_new, is_duet))

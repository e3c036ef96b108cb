"""How each reaction looks: a picture where it happened, and what runs to those whom it reached."""

from collections.abc import Mapping
from typing import NamedTuple

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.particles import Burst, Particles
from triplebill.engine.draw.widgets import GOLD
from triplebill.engine.space.geometry import mix
from triplebill.games.zombie_wizards.content.reactions import Reaction
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.rules.events import Reacted
from triplebill.games.zombie_wizards.view import bursts
from triplebill.games.zombie_wizards.view.palette import SCHOOL_COLOURS

_LASTS = 0.5
_JAG = 16


class ReactionLook(NamedTuple):
    sprite: str
    scale: float
    debris: Burst
    sound: str
    arc: int | None = None
    """The colour of a line to each whom it reached."""
    jagged: bool = False


_STEAM = Burst(("puff",), count=6, speed=110, life=0.7, gravity=-260, size=(1.2, 2), fill=WHITE)
_MUD = Burst(("droplet",), count=10, speed=240, life=0.5, gravity=700, size=(1.6, 0.8), fill=0x7D5A34)
_ROCKETS = Burst(("twinkle",), count=7, speed=300, life=0.5, size=(1.4, 0.4), upright=True, fill=GOLD)

REACTION_LOOKS: Mapping[Reaction, ReactionLook] = {
    Reaction.CRACK: ReactionLook("icon-ice-shield", 2, bursts.SHARDS, "crack"),
    Reaction.MELTWATER: ReactionLook("emblem-water", 2.5, bursts.SPRAY, "water-bolt"),
    Reaction.FLASH_FREEZE: ReactionLook(
        "icon-freeze", 2.5, bursts.SHARDS, "frozen", SCHOOL_COLOURS[School.ICE]
    ),
    Reaction.FIREWORKS: ReactionLook("icon-giant-star", 2, _ROCKETS, "pop"),
    Reaction.PRISM: ReactionLook("mana", 3, bursts.GLITTER, "reflect", SCHOOL_COLOURS[School.MAGIC]),
    Reaction.LIGHTNING: ReactionLook("twinkle", 4, bursts.SPARKS, "backlash", 0xFFF3B0, jagged=True),
    Reaction.SOULFIRE: ReactionLook("emblem-dark", 3, bursts.GLOOM, "rise"),
    Reaction.MAGMA: ReactionLook("icon-hell", 2.5, bursts.CINDERS, "roar", SCHOOL_COLOURS[School.FIRE]),
    Reaction.SHATTER: ReactionLook("ice-block", 1.75, bursts.SHARDS, "shatter", WHITE),
    Reaction.MIRE: ReactionLook("emblem-earth", 2.5, _MUD, "gulp"),
    Reaction.STEAM: ReactionLook("puff", 4, _STEAM, "dash"),
    Reaction.BOIL: ReactionLook("icon-hydrate", 2.5, _STEAM, "dash"),
}


def show_reaction(particles: Particles, event: Reacted) -> None:
    look, at = REACTION_LOOKS[event.reaction], (event.x, event.y)
    for place in (at, *event.reached):
        particles.burst(look.debris, *place)

    def draw(frame: Frame, done: float) -> None:
        if look.arc:
            for x, y in event.reached:
                jags = (_JAG, -_JAG, _JAG) if look.jagged else ()
                kinks = [(mix(at[0], x, n / 4), mix(at[1], y, n / 4) + jag) for n, jag in enumerate(jags, 1)]
                frame.line([at, *kinks, (x, y)], look.arc, 5, alpha=1 - done)
        frame.sprite(look.sprite, *at, scale=look.scale * (1 if done > 0.15 else 0.6), alpha=1 - done)

    particles.add(_LASTS, draw)

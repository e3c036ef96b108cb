"""The saved game.

It holds all that has been won or lost, down to which wizards still stand, so that quitting neither loses a
prize, nor lets one be won twice, nor undoes a wound. What is in the air (shots, zones, walls, allies and
decoys) is left out, and so are corpses: Continue begins with a moment of calm.
"""

from triplebill.engine.save import SaveSpec
from triplebill.games.zombie_wizards.rules.events import (
    Collected,
    Drank,
    Entered,
    Fell,
    OrbBroken,
    RanOutOfTime,
    SpentCharge,
    Took,
)
from triplebill.games.zombie_wizards.saves.capture import capture
from triplebill.games.zombie_wizards.saves.format_1 import from_format_1
from triplebill.games.zombie_wizards.saves.resume import resume
from triplebill.games.zombie_wizards.saves.schema import Save

SAVE = SaveSpec(
    schema=Save,
    capture=capture,
    resume=resume,
    migrations={1: from_format_1},
    saved_after=(Collected, OrbBroken, Entered, Drank, SpentCharge, Took, RanOutOfTime, Fell),
)

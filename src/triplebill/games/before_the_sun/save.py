"""A night is saved whole, at any tick, together with the plans of the house that is open."""

from triplebill.engine.save import SaveSpec
from triplebill.engine.sim.events import Damage
from triplebill.games.before_the_sun.rules.events import Found
from triplebill.games.before_the_sun.saves.capture import capture
from triplebill.games.before_the_sun.saves.format_1 import from_format_1
from triplebill.games.before_the_sun.saves.resume import resume
from triplebill.games.before_the_sun.saves.schema import SavedNight

SAVE = SaveSpec(
    schema=SavedNight,
    capture=capture,
    resume=resume,
    migrations={1: from_format_1},
    saved_after=(Damage, Found),
)

"""What a view is given: its art, the player's controls, a queue of sounds, and its own random numbers."""

from collections.abc import Sequence

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.impact import Impact
from triplebill.engine.draw.sounds import SoundQueue
from triplebill.engine.input.controls import Controls
from triplebill.engine.sim.rng import Rng


class ViewContext:
    def __init__(self, atlas: Atlas, pack: str, seats: Sequence[Controls]) -> None:
        self.atlas = atlas
        self.seats = seats
        """For showing each player their own keys. A bot's seat has none."""
        self.rng = Rng(0)
        self.sounds = SoundQueue(atlas.pack(pack), self.rng)
        self.impact = Impact(self.controls.settings, self.rng)
        self._pack = pack

    @property
    def people(self) -> list[Controls]:
        return [controls for controls in self.seats if not controls.is_bot]

    @property
    def controls(self) -> Controls:
        """The first person's."""
        return self.people[0]

    def new_frame(self) -> Frame:
        return Frame(self.atlas, self._pack)

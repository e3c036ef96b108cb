"""What a view is given: its art, the player's controls, a queue of sounds, and its own random numbers."""

from collections.abc import Sequence

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.impact import Impact
from triplebill.engine.draw.sounds import SoundQueue
from triplebill.engine.input.controls import Controls
from triplebill.engine.records.ghost import GhostPose
from triplebill.engine.sim.rng import Rng


class ViewContext:
    def __init__(self, atlas: Atlas, pack: str, seats: Sequence[Controls]) -> None:
        self.atlas = atlas
        self.seats = seats
        """For showing each player their own keys. A bot's seat has none."""
        self.rng = Rng(0)
        self.sounds = SoundQueue(atlas.pack(pack), self.rng)
        self.impact = Impact(self.controls.settings, self.rng)
        self.costume = ""
        """The id of the one that the first player wears, if any."""
        self.ghost: GhostPose | None = None
        """Where the player's best run was at this moment, on a level that is being practised."""
        self.is_replay = False
        self._pack = pack

    @property
    def people(self) -> list[Controls]:
        return [controls for controls in self.seats if not controls.is_bot]

    @property
    def controls(self) -> Controls:
        """The first person's."""
        return self.people[0]

    def new_frame(self) -> Frame:
        frame = Frame(self.atlas, self._pack)
        frame.shows_hints = not self.is_replay
        return frame

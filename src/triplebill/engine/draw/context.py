"""What a view is given: its art, the player's controls, a queue of sounds, and its own random numbers."""

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.impact import Impact
from triplebill.engine.draw.sounds import SoundQueue
from triplebill.engine.input.controls import Controls
from triplebill.engine.sim.rng import Rng


class ViewContext:
    def __init__(self, atlas: Atlas, pack: str, controls: Controls) -> None:
        self.atlas = atlas
        self.controls = controls
        """For showing the player their own keys."""
        self.rng = Rng(0)
        self.sounds = SoundQueue(atlas.pack(pack), self.rng)
        self.impact = Impact(controls.settings, self.rng)
        self._pack = pack

    def new_frame(self) -> Frame:
        return Frame(self.atlas, self._pack)

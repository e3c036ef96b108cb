"""Whatever can be open: a campaign, a house in that, and a room in that, or any of them alone."""

from triplebill.editor.model.boards import CampaignBuffer, HouseBuffer
from triplebill.editor.model.buffer import EditBuffer
from triplebill.engine.levels.campaign import Campaign, RoomGrid, Work
from triplebill.engine.levels.spec import AnyLevelSpec

Part = EditBuffer | HouseBuffer | CampaignBuffer


def part_for(spec: AnyLevelSpec, work: Work, first_free_id: int = 1) -> Part:
    if isinstance(work, Campaign):
        return CampaignBuffer(spec, work)
    return HouseBuffer(spec, work) if isinstance(work, RoomGrid) else EditBuffer(spec, work, first_free_id)

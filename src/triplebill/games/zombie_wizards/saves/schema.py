"""What a save holds, with the bounds of each value. Health is in thirds."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content import grandmaster
from triplebill.games.zombie_wizards.content.arena import BACK_ROW, FRONT, GROUND, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.blocks import BLOCK_HEALTH
from triplebill.games.zombie_wizards.content.dungeon import DEEPEST, LAST_LEVEL
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.pickups import ORB_CRACKS, Pickup
from triplebill.games.zombie_wizards.content.player import (
    FULL_HEALTH,
    MAX_CHARGES,
    MAX_COINS,
    MAX_POTIONS,
    STARTING_MANA,
)
from triplebill.games.zombie_wizards.content.reactions import Reaction
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.rooms import PAW_PRINTS, SideRoom
from triplebill.games.zombie_wizards.content.schools import MAX_MASTERED, School
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.rules.spawn import usual_inventory

_MAX_MANA = usual_inventory(LAST_LEVEL).max_mana
MAX_LISTED = 200

X = Annotated[float, Meta(ge=0, le=LEFT + RIGHT)]
Y = Annotated[float, Meta(ge=0, le=FRONT)]
Shield = Annotated[int, Meta(ge=0, le=SPELLS[Spell.SHIELDING].shield * THIRDS)]
Ticks = Annotated[int, Meta(ge=1, le=seconds(60))]


class SavedInventory(Struct):
    potions: Annotated[int, Meta(ge=0, le=MAX_POTIONS)]
    charges: Annotated[int, Meta(ge=0, le=MAX_CHARGES)]
    max_mana: Annotated[int, Meta(ge=STARTING_MANA, le=_MAX_MANA)]
    weapons: tuple[Weapon, ...]
    weapon: Weapon
    learnt: tuple[School, ...]
    school: School
    coins: Annotated[int, Meta(ge=0, le=MAX_COINS)] = 0
    relics: tuple[Relic, ...] = ()
    mastered: Annotated[tuple[School, ...], Meta(max_length=MAX_MASTERED)] = ()


class SavedPlayer(Struct):
    health: Annotated[int, Meta(ge=0, le=FULL_HEALTH)]
    """0 for one who is waiting to be helped up."""
    mana: Annotated[int, Meta(ge=0, le=_MAX_MANA)]
    inventory: SavedInventory
    carried_in: SavedInventory
    """What a retry would give back."""
    shield: Shield = 0
    effects: dict[Effect, Ticks] = {}
    offers: Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(max_length=MAX_LISTED)] = ()
    """Which pedestals still hold wares for them. Those follow from the seed and from what was carried in."""


class SavedWizard(Struct):
    school: School
    x: Annotated[float, Meta(ge=LEFT, le=RIGHT)]
    y: Annotated[float, Meta(ge=BACK_ROW, le=GROUND)]
    row: Annotated[int, Meta(ge=0, le=9)]
    health: Annotated[int, Meta(ge=1)]
    shield: Shield
    has_flask: bool
    drops_potion: bool
    is_risen: bool


class SavedGrandmaster(Struct):
    health: Annotated[int, Meta(ge=THIRDS, le=grandmaster.HEALTH)]
    donny_health: Annotated[int, Meta(ge=1, le=grandmaster.DONNY_HEALTH)]
    shield: Shield
    phase: Annotated[int, Meta(ge=0, le=grandmaster.LAST_PHASE)]
    retreats_at: Annotated[int, Meta(ge=-grandmaster.RETREATS_AFTER, le=grandmaster.HEALTH)]
    is_warded: bool
    wants_minions: bool
    has_flask: bool
    has_regenerated: bool
    has_shown_beam: bool = True


class SavedLieutenant(Struct):
    health: Annotated[int, Meta(ge=1)]
    stance: Annotated[int, Meta(ge=0, le=1)]


class SavedCover(Struct):
    x: X
    y: Y
    health: Annotated[int, Meta(ge=1, le=BLOCK_HEALTH)]
    kind: Literal["cover", "urn", "keg"] = "cover"


class SavedLoot(Struct):
    pickup: Pickup
    x: X
    y: Y


class SavedOrb(Struct):
    x: Annotated[float, Meta(ge=LEFT, le=RIGHT)]
    cracks: Annotated[int, Meta(ge=0, lt=ORB_CRACKS)]


Loots = Annotated[tuple[SavedLoot, ...], Meta(max_length=MAX_LISTED)]
Count = Annotated[int, Meta(ge=0, le=MAX_LISTED)]


class AtDoor(Struct, tag="door"):
    """The room is still to be played, from its beginning."""


class InFight(Struct, tag="fight"):
    wizards: Annotated[tuple[SavedWizard, ...], Meta(max_length=MAX_LISTED)]
    heading_right: bool
    boss: SavedGrandmaster | None
    cover: Annotated[tuple[SavedCover, ...], Meta(max_length=MAX_LISTED)]
    loot: Loots
    orb: SavedOrb | None
    orb_has_dropped: bool
    lieutenant: SavedLieutenant | None = None
    wave: Count = 0
    to_come: Count = 0
    bats_seen: Count = 0


class Cleared(Struct, tag="cleared"):
    loot: Loots
    orb: SavedOrb | None
    orb_has_dropped: bool


class InSideRoom(Struct, tag="side-room"):
    """One that is not a fight."""

    loot: Loots
    time_left: Ticks | None = None
    prints_found: Annotated[int, Meta(ge=0, le=PAW_PRINTS)] = 0


class Beaten(Struct, tag="beaten"):
    """All that is left is Donny's bite, whose points are not yet in the score."""


class Save(Struct):
    level: Annotated[int, Meta(ge=1, le=DEEPEST)]
    score: Annotated[int, Meta(ge=0, le=1_000_000_000)]
    route: tuple[SideRoom, ...]
    players: tuple[SavedPlayer, ...]
    room: AtDoor | InFight | Cleared | InSideRoom | Beaten
    trail: tuple[Annotated[int, Meta(ge=0)], ...] = ()
    """The way from the level's chamber to the room."""
    discovered: tuple[Reaction, ...] = ()

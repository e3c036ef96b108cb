"""How each kind of room is furnished."""

from collections.abc import Sequence
from dataclasses import dataclass

from triplebill.games.post_office.content.props import Prop
from triplebill.games.post_office.content.tiles import Ground


@dataclass(frozen=True, kw_only=True)
class Style:
    grounds: Sequence[Ground]
    table: Prop = Prop.DESK
    """Two tiles by one, and low enough to shoot over."""
    cover: Prop = Prop.CABINET
    """One tile, and tall."""
    islands: Sequence[Prop] = ()
    """For whatever of the middle a set piece leaves bare."""
    along_walls: Sequence[Prop]
    litter: Sequence[Prop] = (Prop.PAPERS, Prop.PAPERS, Prop.BIN)
    signs: Sequence[str] = ()


# fmt: off
RECEPTION = Style(
    grounds=(Ground.MARBLE, Ground.BLACK_MARBLE), table=Prop.SOFA, cover=Prop.PILLAR,
    islands=(Prop.SOFA, Prop.FOUNTAIN, Prop.RECEPTION),
    along_walls=(Prop.PLANT, Prop.PLANT, Prop.BENCH, Prop.STATUE, Prop.SOFA, Prop.AQUARIUM),
    signs=("Overtime is its own reward", "You are still late", "No post after five", "Nearly the top"),
)
CORRIDOR = Style(
    grounds=(Ground.LINO, Ground.GREY_CARPET, Ground.MARBLE, Ground.RED_CARPET),
    along_walls=(Prop.PLANT, Prop.PLANT, Prop.BENCH, Prop.WATER_COOLER, Prop.VENDING_MACHINE, Prop.STATUE),
    signs=("No loitering, dawdling or hope", "Walk like you are busy", "This way to more of the same"),
)
POST_ROOM = Style(
    grounds=(Ground.CONCRETE, Ground.LINO, Ground.BOARDS), table=Prop.SORTING_TABLE, cover=Prop.PARCELS,
    islands=(Prop.SORTING_TABLE, Prop.PARCELS, Prop.SACKS),
    along_walls=(Prop.PIGEONHOLES, Prop.PIGEONHOLES, Prop.PARCELS, Prop.SACKS, Prop.TROLLEY),
    signs=("This way up (optional)", "Lost in the post", "Handle with contempt", "Last collection: 1987"),
)
CUBICLES = Style(
    grounds=(Ground.TEAL_CARPET, Ground.BLUE_CARPET, Ground.GREY_CARPET), table=Prop.CUBICLE,
    islands=(Prop.CUBICLE,),
    along_walls=(Prop.CABINET, Prop.CABINET, Prop.PLANT, Prop.WATER_COOLER, Prop.WHITEBOARD),
    litter=(Prop.PAPERS, Prop.BIN, Prop.CABLES),
    signs=("Your call may be ignored", "Hot desks. Cold hearts", "We are like a family", "Be a number"),
)
CANTEEN = Style(
    grounds=(Ground.CHECKER, Ground.LINO), table=Prop.COUNTER, cover=Prop.FRIDGE,
    islands=(Prop.ROUND_TABLE, Prop.CANTEEN_TABLE),
    along_walls=(Prop.COUNTER, Prop.STOVE, Prop.FRIDGE, Prop.VENDING_MACHINE, Prop.SINK),
    litter=(Prop.SPILL, Prop.SPILL, Prop.BIN),
    signs=("Soup of the decade", "Whose yoghurt is this?", "Lunch is for closers", "Meat-adjacent Monday"),
)
ARCHIVE = Style(
    grounds=(Ground.BOARDS, Ground.PARQUET, Ground.CONCRETE), islands=(Prop.ARCHIVE_SHELF,),
    along_walls=(Prop.ARCHIVE_SHELF, Prop.ARCHIVE_SHELF, Prop.CABINET, Prop.PARCELS),
    signs=("Misc. (1952 to date)", "Filed under Later", "Paperless office, annexe 9", "Quiet, please"),
)
SERVERS = Style(
    grounds=(Ground.RAISED_FLOOR,), table=Prop.CONSOLE, cover=Prop.SERVER,
    islands=(Prop.SERVER, Prop.CONSOLE),
    along_walls=(Prop.SERVER, Prop.SERVER, Prop.FAN, Prop.CONSOLE), litter=(Prop.CABLES,),
    signs=("Do not unplug (we forget why)", "It is always DNS", "Password: password", "Uptime: 4 minutes"),
)
CHAMBERS = Style(
    grounds=(Ground.PARQUET, Ground.GREEN_CARPET, Ground.PLUM_CARPET),
    islands=(Prop.GRAND_DESK, Prop.DESK),
    along_walls=(Prop.BOOKCASE, Prop.BOOKCASE, Prop.CABINET, Prop.GLOBE, Prop.SAFE),
    signs=("Terms and conditions apply", "You are being billed", "In triplicate, please", "Loopholes, A-M"),
)
LABORATORY = Style(
    grounds=(Ground.LAB_TILES, Ground.LINO), table=Prop.LAB_BENCH, cover=Prop.SPECIMEN,
    islands=(Prop.LAB_BENCH,),
    along_walls=(Prop.SPECIMEN, Prop.SINK, Prop.CONSOLE, Prop.LOCKERS, Prop.FRIDGE, Prop.WHITEBOARD),
    litter=(Prop.SPILL, Prop.PAPERS),
    signs=("Do not lick the samples", "Control group: missing", "Mind your remaining eye", "Mostly harmless"),
)
SUITE = Style(
    grounds=(Ground.RED_CARPET, Ground.BLACK_MARBLE, Ground.PLUM_CARPET), table=Prop.SOFA, cover=Prop.STATUE,
    islands=(Prop.PIANO, Prop.POOL_TABLE, Prop.GRAND_DESK),
    along_walls=(Prop.AQUARIUM, Prop.STATUE, Prop.ARMCHAIR, Prop.GOLD, Prop.PLANT, Prop.SAFE),
    signs=("Leaders eat first", "Thinking in progress", "Vice President of Vice", "Bonus storage"),
)
GARDEN = Style(
    grounds=(Ground.LAWN, Ground.DECKING), table=Prop.BENCH, cover=Prop.HEDGE,
    islands=(Prop.FOUNTAIN, Prop.ROUND_TABLE, Prop.LOUNGER, Prop.HOT_TUB),
    along_walls=(Prop.HEDGE, Prop.HEDGE, Prop.HEDGE, Prop.PLANT, Prop.BENCH), litter=(Prop.PAPERS,),
    signs=("Keep off the grass roots", "Fresh air (metered)", "Low-flying directors", "Blue-sky thinking"),
)
OFFICE = Style(
    grounds=(Ground.TEAL_CARPET, Ground.BLUE_CARPET), islands=(Prop.DESK,),
    along_walls=(Prop.CABINET, Prop.CABINET, Prop.PLANT, Prop.WATER_COOLER, Prop.BOOKCASE),
    signs=("Accounts (creative)", "Payroll: back soon", "Synergy", "Human Remainders"),
)
MEETING_ROOM = Style(
    grounds=(Ground.GREEN_CARPET, Ground.PLUM_CARPET), islands=(Prop.MEETING_TABLE,),
    along_walls=(Prop.PLANT, Prop.WHITEBOARD, Prop.WATER_COOLER, Prop.ARMCHAIR),
    signs=("Booked until 2040", "Pre-meeting meeting", "Any other business?", "Could be an email"),
)
TOILETS = Style(
    grounds=(Ground.BATHROOM_TILES,), along_walls=(Prop.SINK,), litter=(Prop.SPILL, Prop.WET_SIGN),
    signs=("Visits are timed", "Out of order", "Crying room"),
)
STAFF_ROOM = Style(
    grounds=(Ground.BOARDS, Ground.CHECKER), islands=(Prop.ROUND_TABLE, Prop.POOL_TABLE),
    along_walls=(Prop.SOFA, Prop.LOCKERS, Prop.VENDING_MACHINE, Prop.ARMCHAIR, Prop.FRIDGE),
    litter=(Prop.CAT, Prop.PAPERS, Prop.SPILL), signs=("Fun is mandatory", "Wash your mug", "No unions"),
)
HOARD = Style(
    grounds=(Ground.RED_CARPET, Ground.BOARDS), along_walls=(Prop.GOLD, Prop.SAFE, Prop.SACKS),
    litter=(Prop.CAT,),
)
# fmt: on

"""What furnishes a chamber, and makes no difference to play."""

from enum import StrEnum


class Prop(StrEnum):
    """Its id is also its sprite. It stands on its place."""

    BARREL = "barrel"
    CRATE = "crate"
    NOTICE = "notice"
    ICICLES = "icicles"
    FROZEN_HAM = "frozen-ham"
    SNOWMAN = "snowman"
    FURNACE = "furnace"
    PIPES = "pipes"
    BOOKCASE = "bookcase"
    CANDLES = "candles"
    PORTRAIT = "portrait"
    LOOKING_GLASS = "looking-glass"
    BATHTUB = "bathtub"
    CRYSTALS = "crystals"
    MINE_CART = "mine-cart"
    SLUICE = "sluice"
    BANNER = "banner"
    ARMOUR = "armour"
    THRONE = "throne"
    PILLAR = "pillar"
    CAULDRON = "cauldron"
    COFFIN = "coffin"
    BOOKS = "books"
    SACKS = "sacks"
    TOADSTOOLS = "toadstools"
    FEAST = "feast"
    SIGIL = "sigil"
    """This one is drawn on the floor, round its place."""


class Patch(StrEnum):
    """A tile of other flooring."""

    CARPET = "carpet"
    PLANKS = "planks"
    POOL = "pool"
    GRATE = "grate"
    ICE = "ice"
    EMBERS = "embers"

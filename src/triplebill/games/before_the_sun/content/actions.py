"""What a player can press."""

from enum import StrEnum


class Action(StrEnum):
    UP = "up"
    LEFT = "left"
    DOWN = "down"
    RIGHT = "right"
    CREEP = "creep"
    USE = "use"
    RUN = "run"
    FIRE = "fire"
    THROW = "throw"
    DROP = "drop"
    NEXT_ITEM = "next-item"
    TOOL = "tool"
    NEXT_TOOL = "next-tool"

"""From format 1 to format 2. Each name on the left is as that format wrote it, and is never changed."""

from typing import Any

_WEAPONS = {"rifle": "rifle", "scattergun": "scattergun", "crossbow": "crossbow"}
_SIDE_ROOMS = {"chest": "chest", "shrine": "shrine", "hoard": "hoard"}
_SCHOOLS = {
    "basic": "basic",
    "ice": "ice",
    "fire": "fire",
    "magic": "magic",
    "dark": "dark",
    "earth": "earth",
    "water": "water",
}


def from_format_1(old: Any) -> Any:
    """It held only what was carried to a chamber's door."""
    inventory = {
        "potions": old["potions"],
        "charges": old["charges"],
        "max_mana": old["most_mana"],
        "weapons": [_WEAPONS[weapon] for weapon in old["weapons"]],
        "weapon": _WEAPONS[old["weapon"]],
        "learnt": [_SCHOOLS[school] for school in old["learnt"]],
        "school": _SCHOOLS[old["school"]],
    }
    return {
        "level": old["level"],
        "score": old["score"],
        "route": [_SIDE_ROOMS[room] for room in old["route"]],
        "players": [
            {
                "health": old["health"],
                "mana": old["most_mana"],
                "inventory": inventory,
                "carried_in": inventory,
            }
        ],
        "room": {"type": "door"},
    }

"""Format 1 was the live state of the first release. Its names are frozen here, and must never change.

Its copy of every room and predefined house is dropped, and so is all that follows from a thing's kind.
"""

from base64 import b64decode
from typing import Any

Json = Any

_COLUMNS = 32
_GROUNDS = [
    "boards",
    "creaky-boards",
    "tiles",
    "flagstones",
    "red-carpet",
    "green-carpet",
    "blue-carpet",
    "pavement",
]
_WALLS = [None, "wall", "stripes", "roses", "panelling", "glazed-tiles", "bricks", "glasshouse", "damask"]
_CONTAINERS = {
    "nightstand",
    "basket",
    "crate",
    "medicine-cabinet",
    "drawers",
    "wardrobe",
    "bookcase",
    "trunk",
    "dresser",
    "larder",
    "bureau",
    "grandfather-clock",
    "display-cabinet",
    "safe",
}
_TEA = "tea"
_ITEMS = {
    "bent spoon": "bent-spoon",
    "jar of pennies": "jar-of-pennies",
    "spare teeth": "spare-teeth",
    "egg cup": "egg-cup",
    "toby jug": "toby-jug",
    "curtain ring": "curtain-ring",
    "gravy boat": "gravy-boat",
    "racy novel": "racy-novel",
    "brass candlestick": "brass-candlestick",
    "alarm clock": "alarm-clock",
    "plaster spaniel": "plaster-spaniel",
    "gas meter money": "gas-meter-money",
    "darts trophy": "darts-trophy",
    "apostle spoon": "apostle-spoon",
    "seaside view": "seaside-view",
    "glass beads": "glass-beads",
    "jar of sixpences": "jar-of-sixpences",
    "christening mug": "christening-mug",
    "silver teapot": "silver-teapot",
    "signet ring": "signet-ring",
    "bingo winnings": "bingo-winnings",
    "silver candlestick": "silver-candlestick",
    "stamp album": "stamp-album",
    "pocket watch": "pocket-watch",
    "china shepherdess": "china-shepherdess",
    "gold teeth": "gold-teeth",
    "genie-free lamp": "genie-free-lamp",
    "string of pearls": "string-of-pearls",
    "portrait of a horse": "portrait-of-a-horse",
    "coronation spoon": "coronation-spoon",
    "second-best tiara": "second-best-tiara",
    "jar of sovereigns": "jar-of-sovereigns",
    "gold watch": "gold-watch",
    "regatta cup": "regatta-cup",
    "ruby ring": "ruby-ring",
    "first edition": "first-edition",
    "gold candelabra": "gold-candelabra",
    "life savings": "life-savings",
    "imperial samovar": "imperial-samovar",
    "sultan's lamp": "sultans-lamp",
    "golden idol": "golden-idol",
    "diamond necklace": "diamond-necklace",
    "old master": "old-master",
    "Battersby tiara": "battersby-tiara",
}
_CONTROLLERS = {
    "Searching": "search",
    "Hiding": "hide",
    "DoorTransition": "doorway",
    "Sleeping": "sleep",
    "Going": "errand",
    "Looking": "look",
    "Hunting": "hunt",
    "Phoning": "call",
    "Haunting": "haunt",
}
_PAUSES = {"Rising": "rising", "Striking": "striking", "Stunned": "stunned"}


def from_format_1(night: Json) -> Json:
    house = night["target"]
    return _kept(night, "last_house", "announced", "indoors", "clock", "banked") | {
        "level": house["number"],
        "credit": night["banked"],
        "rng": night["chance"]["state"],
        "last_id": night["people_made"],
        "dan": _dan(night["dan"]),
        "house": _house(house),
    }


def _kept(old: Json, *names: str) -> Json:
    return {name: old[name] for name in names}


def _spots(old: Json) -> Json:
    return [_kept(each, "kind", "x", "y") for each in old]


def _house(old: Json) -> Json:
    return _kept(old, "name", "police_due", "ticks") | {
        "rooms": [_room(room) for room in old["rooms"]],
        "roamers": [_foe(foe) for foe in old["roamers"]],
        "ghosts": [_foe(foe) for foe in old["ghosts"]],
        "missiles": [_missile(missile) for missile in old["missiles"]],
    }


def _room(old: Json) -> Json:
    on_the_floor = _spots(old["loot"])
    return _kept(old, "place", "seen") | {
        "plan": _plan(old["plan"]),
        "doors": [door["side"] for door in old["doors"]],
        "exits": _spots(old["exits"]),
        "containers": [_container(each) for each in old["containers"]],
        "hazards": [_kept(each, "kind", "x", "y", "underfoot") for each in old["hazards"]],
        "loot": [each | {"kind": _ITEMS[each["kind"]]} for each in on_the_floor if each["kind"] != _TEA],
        "drinks": [each for each in on_the_floor if each["kind"] == _TEA],
        "ghost_spawns": _spots(old["haunts"]),
    }


def _plan(old: Json) -> Json:
    furniture = old["furniture"]
    return _kept(old, "name", "kind", "doors", "exits", "hazards", "lights") | {
        "ground": _tiles(old["ground"], _GROUNDS),
        "walls": _tiles(old["walls"], _WALLS),
        "containers": [spot for spot in furniture if spot["kind"] in _CONTAINERS],
        "blanks": [[spot["x"], spot["y"]] for spot in furniture if not spot["kind"]],
        "fixtures": [spot for spot in furniture if spot["kind"] and spot["kind"] not in _CONTAINERS],
        "ghosts": old["enemies"],
        "sleepers": old["roamers"],
    }


def _tiles(encoded: str, legend: Json) -> Json:
    """Each tile was a byte, which was its place in the legend."""
    text = "".join(map(str, b64decode(encoded)))
    return {"legend": legend, "rows": [text[at : at + _COLUMNS] for at in range(0, len(text), _COLUMNS)]}


def _container(old: Json) -> Json:
    """It held an item, and then perhaps a power-up or the tea."""
    holds = old["holds"]
    extra = holds[1] if len(holds) > 1 else None
    return _kept(old, "kind", "x", "y", "alarmed", "progress") | {
        "item": None if old["searched"] else _ITEMS[holds[0]],
        "power_up": None if extra == _TEA else extra,
        "refreshment": extra if extra == _TEA else None,
    }


def _person(old: Json) -> Json:
    return _kept(old, "room", "x", "y", "facing", "gait", "stride", "health") | {"cooldown": old["rest"]}


def _doing(controller: Json) -> Json:
    """Each kept its fields under the same names."""
    fields = {name: value for name, value in controller.items() if name != "then"}
    return fields | {"type": _CONTROLLERS[controller["type"]]}


def _dan(old: Json) -> Json:
    controller = old["controller"]
    return _person(old) | {
        "invulnerable": old["safe"],
        "doing": None if controller["type"] == "PlayerControl" else _doing(controller),
        "sack": [_ITEMS[name] for name in old["sack"]],
        "chosen": _ITEMS[old["chosen"]] if old["chosen"] else None,
        "power_ups": old["kit"],
        "held": old["held"],
        "tilted": old["tilted"],
    }


def _foe(old: Json) -> Json:
    controller, pause = old["controller"], None
    if controller and controller["type"] in _PAUSES:
        pause = {"kind": _PAUSES[controller["type"]], "ticks": controller["ticks"]}
        controller = controller["then"]
    kept = _kept(old, "id", "kind", "home", "unrest", "suspicion", "patience")
    return {
        **_person(old),
        **kept,
        "doing": _doing(controller) if controller else None,
        "pause": pause,
        "will_phone": old["alarmed"],
        "stun_immunity": old["steady"],
        "path": old["way"],
    }


def _missile(old: Json) -> Json:
    """Thrown loot had its item's name for a kind."""
    item = _ITEMS.get(old["kind"])
    flight = _kept(old["controller"], "dx", "dy", "ticks", "lasts")
    return _kept(old, "x", "y") | flight | {"kind": "loot" if item else old["kind"], "item": item}

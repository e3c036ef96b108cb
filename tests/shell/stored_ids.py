"""Every name that a save can hold: its fields, and the ids of kinds, each under its path in the JSON.

`python -m tests.shell.stored_ids` adds new ones to the lists in `samples/`. It never takes one away.
"""

from pathlib import Path

from msgspec import inspect

from triplebill.engine.save import SAVE_FORMAT
from triplebill.shell.catalogue import GAMES

SAMPLES = Path(__file__).parent / "samples"


def listing_of(game):
    return SAMPLES / f"format-{SAVE_FORMAT}" / f"ids-{game.name}.txt"


def listed(game):
    path = listing_of(game)
    return set(path.read_text().splitlines()) if path.exists() else set()


def storable(schema):
    return set(_names(inspect.type_info(schema), "state", ()))


def _names(kind, path, within):
    match kind:
        case inspect.StructType() if kind.cls not in within:
            place = f"{path}<{kind.tag}>" if kind.tag else path
            yield place
            for field in kind.fields:
                yield f"{place}.{field.encode_name}"
                yield from _names(field.type, f"{place}.{field.encode_name}", (*within, kind.cls))
        case inspect.EnumType():
            yield from (f"{path} = {member.value}" for member in kind.cls)
        case inspect.LiteralType():
            yield from (f"{path} = {value}" for value in kind.values)
        case inspect.UnionType():
            tagged = tuple(each.cls for each in kind.types if isinstance(each, inspect.StructType))
            for each in kind.types:  # A union that nests within itself is gone through once.
                yield from _names(
                    each, path, (*within, *(cls for cls in tagged if cls is not getattr(each, "cls", None)))
                )
        case inspect.TupleType():
            for index, each in enumerate(kind.item_types):
                yield from _names(each, f"{path}[{index}]", within)
        case inspect.CollectionType():
            yield from _names(kind.item_type, f"{path}[]", within)
        case inspect.DictType():
            yield from _names(kind.key_type, f"{path} key", within)
            yield from _names(kind.value_type, f"{path}[]", within)


if __name__ == "__main__":
    for each in GAMES.values():
        listing_of(each).parent.mkdir(exist_ok=True)
        listing_of(each).write_text(
            "".join(f"{name}\n" for name in sorted(listed(each) | storable(each.save.schema)))
        )

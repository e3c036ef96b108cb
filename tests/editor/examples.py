"""Makes the example campaigns as a designer would, with the editor's clicks and keys and nothing else.

`python -m tests.editor.examples` saves them into the games' folders.
"""

import os
import tempfile

from tests.editor.designer import Designer
from triplebill.assets.bake import ready_atlas
from triplebill.shell.campaigns.library import example_file


def _describe(it, things, **properties):
    it.select(*things)
    for name, value in properties.items():
        it.set(name, value)


def _sign(it, cell, text):
    it.place("Props", "Sign", cell)
    it.set("text", text)


def _the_front_desk(it):
    it.set("name", "Front Desk")
    it.box(
        "Walls", "Wall", ((8, 0), (31, 11)), ((0, 11), (13, 29)), ((26, 11), (39, 29)), ((13, 21), (26, 29))
    )
    it.place(
        "Walls", "Window", ((3, 29), (10, 29)), ((16, 29), (23, 29)), ((29, 29), (36, 29)), ((11, 0), (16, 0))
    )
    it.place("Walls", "Window", ((23, 0), (28, 0)))
    it.place(
        "Walls",
        "Door",
        ((19, 21), (20, 21)),
        ((13, 15), (13, 16)),
        ((26, 15), (26, 16)),
        ((26, 24), (26, 25)),
    )
    it.place("Walls", "Red door", ((19, 11), (20, 11)))
    it.place("Walls", "Thin wall", (4, 11))
    it.place("Walls", "Glass", ((34, 11), (36, 11)))
    for ground, cell in (
        ("Marble", (15, 25)),
        ("Marble", (15, 15)),
        ("Black marble", (12, 5)),
        ("Concrete", (5, 20)),
        ("Checker", (30, 20)),
        ("Boards", (4, 5)),
        ("Lawn", (35, 5)),
    ):
        it.place("Ground", ground, cell, tool="F")
    it.box("Ground", "Red carpet", ((19, 3), (20, 28)))
    it.place("Props", "Reception", (23, 23))
    it.place("Props", "Sofa", (15, 28), (23, 28))
    it.place(
        "Props",
        "Plant",
        (14, 22),
        (25, 28),
        (14, 12),
        (25, 12),
        (14, 20),
        (25, 20),
        (9, 1),
        (30, 1),
        (38, 12),
    )
    it.place("Props", "Pillar", (16, 14), (23, 14), (16, 18), (23, 18), (13, 4), (26, 4), (13, 8), (26, 8))
    it.place("Props", "Pigeonholes", ((6, 12), (12, 12)), ((1, 28), (11, 28)))
    it.place("Props", "Sorting table", ((4, 17), (8, 17)), ((4, 23), (8, 23)))
    it.place("Props", "Parcels", ((1, 19), (1, 22)), ((5, 20), (8, 20)), ((1, 1), (7, 1)))
    it.place("Props", "Sacks", ((12, 24), (12, 26)), (1, 12), ((7, 6), (7, 9)))
    it.place("Props", "Canteen table", (31, 18), (35, 18), (31, 22), (35, 22))
    it.place("Props", "Counter", ((29, 28), (35, 28)))
    it.place("Props", "Vending machine", ((27, 12), (29, 12)))
    it.place("Props", "Hedge", ((32, 1), (38, 1)), ((32, 2), (32, 10)))
    it.place("Props", "Fountain", (36, 4))
    it.place("Props", "Papers", (10, 15), (3, 25), (17, 24), (33, 20))
    it.place("Props", "Cat", (5, 4))
    it.place("Props", "Photocopier", (9, 10), (30, 10))
    _sign(it, (16, 23), "Complaints: top floor")
    _sign(it, (3, 13), "Nothing behind this wall")
    it.place("Devices", "Mail cart", (20, 19), (16, 7), (23, 7), (11, 20))
    it.place("Devices", "Urn", (33, 25))
    it.place(
        "People",
        "Soldier",
        ((20, 13), (20, 15)),
        (2, 15),
        (3, 20),
        (10, 26),
        (32, 26),
        (35, 26),
        (29, 14),
        turns=2,
    )
    it.place("People", "Innocent", (23, 22), (37, 20))
    it.place("People", "Doorman", (20, 5), turns=2)
    it.patrol((2, 15), (10, 15), (10, 25), (2, 25), (2, 15))
    it.patrol((29, 14), (37, 14))
    _describe(it, [(3, 20)], carries="red-keycard")
    it.place("Pickups", "First aid", (38, 27), (10, 2))
    it.place("Pickups", "Shotgun ammo", (12, 13), (29, 2), (35, 8))
    it.place("Pickups", "Handgun ammo", (15, 26), (28, 20))
    it.place("Pickups", "Armour", (37, 8))
    it.place("Pickups", "Secret", (4, 8))
    it.place("Pickups", "Life", (3, 4))


def _dead_letters(it):
    it.set("name", "Dead Letters")
    it.box("Walls", "Wall", ((0, 22), (39, 29)), ((0, 11), (24, 22)), ((0, 0), (24, 11)))
    it.box("Walls", "Wall", ((24, 0), (39, 11)))
    it.place("Walls", "Window", ((3, 0), (8, 0)), ((28, 0), (35, 0)), ((28, 29), (35, 29)))
    it.place("Walls", "Door", ((33, 22), (34, 22)))
    it.place("Walls", "Blue door", ((24, 5), (24, 6)))
    it.press("E")
    for gap in ((3, 22), (4, 22)), ((31, 11), (32, 11)):
        it.drag(*gap)
    for ground, corners in (
        ("Concrete", ((1, 22), (38, 28))),
        ("Blue carpet", ((1, 12), (23, 21))),
        ("Lino", ((25, 11), (38, 21))),
        ("Teal carpet", ((25, 1), (38, 10))),
        ("Boards", ((1, 1), (23, 10))),
    ):
        it.box("Ground", ground, corners)
    it.place("People", "Start", (37, 26), turns=3)
    it.place("People", "Elevator", (3, 2))
    it.place("People", "Postmaster", (9, 6), turns=1)
    it.place("Devices", "Belt", ((10, 24), (28, 24)), ((8, 8), (16, 8)), turns=3)
    it.place("Devices", "Belt", ((10, 27), (28, 27)), ((8, 3), (16, 3)), turns=1)
    it.place("Devices", "Press", (14, 24), (22, 24), (18, 27), (26, 27), (8, 8), (16, 3))
    it.place("Devices", "Switch", (7, 23), (19, 1))
    it.place("Devices", "Shutter", ((3, 22), (4, 22)), ((31, 11), (32, 11)))
    it.wire((7, 23), (3, 22), (4, 22))
    it.select(box=((8, 3), (15, 3)))
    it.wire((19, 1), (9, 3))
    it.place("Devices", "Wave", (32, 6))
    it.place("People", "Soldier", (26, 2), (37, 2), (26, 9), (37, 9), turns=2)
    it.place("People", "Guard dog", (30, 2), (34, 2), turns=2)
    it.select(box=((25, 1), (38, 10)))
    it.wire((32, 6), (26, 2))
    it.wire((32, 6), (31, 11), (32, 11))
    _describe(it, [(30, 2), (34, 2)], round=2)
    it.place(
        "Props", "Parcels", ((12, 25), (12, 26)), ((20, 25), (20, 26)), ((28, 5), (28, 7)), ((35, 5), (35, 7))
    )
    it.place("Props", "Sacks", ((1, 28), (6, 28)), ((21, 10), (23, 10)), ((38, 13), (38, 16)))
    it.place("Props", "Pigeonholes", ((1, 12), (21, 12)), ((7, 10), (17, 10)))
    for row in 15, 19:
        it.place("Props", "Desk", ((7, row), (11, row)), ((15, row), (19, row)))
        it.place("Props", "Chair", (7, row + 1), (11, row + 1), (17, row + 1))
    it.place("Props", "Van", (27, 14))
    it.place("Props", "Trolley", (31, 17), (35, 15), (29, 20))
    it.place("Props", "Lockers", ((25, 21), (27, 21)))
    it.place("Props", "Papers", (5, 17), (14, 17), (21, 14), (33, 19), (31, 26), (12, 5))
    it.place("Props", "Extinguisher", (13, 13), (23, 1))
    it.place("Props", "Plant", (1, 21), (23, 21), (1, 10))
    _sign(it, (32, 24), "Blue keycard: ask Accounts")
    _sign(it, (5, 21), "Accounts")
    it.place("People", "Soldier", (16, 25), (9, 26), (3, 25), (5, 14), (21, 20), (36, 13), (31, 14), turns=1)
    it.place("People", "Riot guard", (21, 16), turns=3)
    it.patrol((5, 14), (21, 14), (21, 17), (5, 17), (5, 14))
    _describe(it, [(21, 16)], carries="blue-keycard")
    it.place("People", "Innocent", (2, 17))
    it.place("Pickups", "Letter", (35, 27))
    it.wire((35, 27), (2, 17))
    _describe(it, [(35, 27)], text="Take Doreen her letter", reward="armour")
    _describe(it, [(2, 17)], name="Doreen")
    it.place("Pickups", "Machine gun", (22, 13))
    it.place("Pickups", "First aid", (1, 23), (37, 20), (22, 3))
    it.place("Pickups", "Shotgun ammo", (30, 25), (37, 18), (22, 8), (2, 13))
    it.place("Pickups", "Machine gun ammo", (32, 4), (2, 8))


def _the_complaints_department(it):
    it.set("name", "Complaints")
    it.set("look", 7)
    it.box(
        "Walls", "Wall", ((0, 12), (12, 29)), ((27, 12), (39, 29)), ((0, 0), (39, 12)), ((12, 23), (27, 29))
    )
    it.place("Walls", "Window", ((3, 0), (14, 0)), ((25, 0), (36, 0)), ((15, 29), (24, 29)))
    it.place("Walls", "Glass", ((12, 14), (12, 18)), ((27, 14), (27, 18)))
    it.place("Walls", "Door", ((12, 25), (12, 26)), ((27, 25), (27, 26)), ((12, 20), (12, 21)))
    it.press("E")
    it.drag((19, 12), (20, 12))
    for ground, cell in (
        ("Plum carpet", (5, 20)),
        ("Green carpet", (33, 20)),
        ("Marble", (20, 26)),
        ("Parquet", (5, 5)),
    ):
        it.place("Ground", ground, cell, tool="F")
    it.box("Ground", "Black marble", ((13, 13), (26, 22)), ((19, 12), (20, 12)))
    it.box("Ground", "Red carpet", ((14, 4), (25, 9)))
    it.place("People", "Operator", (20, 6), turns=2)
    it.place("Devices", "Shutter", ((19, 12), (20, 12)))
    it.place("Devices", "Switch", (37, 13))
    it.place("People", "Turret", (16, 14), (23, 14), turns=2)
    it.wire((37, 13), (19, 12), (20, 12), (16, 14), (23, 14))
    it.place("Devices", "Telephone", (10, 3), (29, 3), (10, 9), (29, 9), (1, 20), (38, 22))
    it.place("Devices", "Alarm", (38, 15))
    it.place("Devices", "Red tape", ((2, 22), (9, 22)))
    for row in 15, 19:
        it.place("Props", "Cubicle", ((3, row), (8, row)), ((30, row), (35, row)))
        it.place("Props", "Chair", (3, row + 1), (7, row + 1), (31, row + 1), (35, row + 1))
    it.place(
        "Props", "Cabinet", ((1, 13), (7, 13)), ((30, 28), (38, 28)), ((1, 3), (1, 9)), ((38, 3), (38, 9))
    )
    it.place("Props", "Rope", ((14, 24), (16, 24)), ((23, 24), (25, 24)))
    it.place("Props", "Bench", (14, 28), (24, 28))
    it.place("Props", "Fountain", (20, 18))
    it.place("Props", "Statue", (14, 4), (25, 4), (14, 9), (25, 9))
    it.place("Props", "Meeting table", (6, 6), (33, 6))
    it.place("Props", "Plant", (13, 13), (26, 13), (26, 22), (1, 1), (38, 1), (1, 28), (11, 28))
    it.place("Props", "Water cooler", (11, 13), (28, 28))
    it.place("Props", "Papers", (5, 25), (33, 24), (17, 20), (9, 17), (30, 22))
    it.place("Props", "Photocopier", (33, 22), (5, 27))
    _sign(it, (20, 24), "You are number 412 in the queue")
    _sign(it, (20, 14), "Back in five minutes")
    it.place("People", "Soldier", (2, 17), (10, 14), (3, 25), (29, 17), (37, 17), (36, 25), (24, 20), turns=2)
    it.place("People", "Supervisor", (33, 13), turns=2)
    it.place("People", "Guard dog", (29, 23), (37, 23))
    it.wire((38, 15), (29, 23), (37, 23))
    it.patrol((29, 17), (37, 17), (37, 21), (29, 21), (29, 17))
    it.patrol((2, 17), (10, 17))
    _describe(it, [(3, 25)], order="ambush")
    it.place("Pickups", "Quiet", (22, 27))
    _describe(it, [(22, 27)], reward="life")
    it.place("People", "Innocent", (5, 16), (33, 20))
    it.place("Pickups", "First aid", (9, 13), (38, 26), (3, 10))
    it.place("Pickups", "Armour", (25, 17))
    it.place("Pickups", "Shotgun ammo", (17, 27), (15, 21), (36, 10))
    it.place("Pickups", "Machine gun ammo", (1, 15), (35, 13), (36, 2))


def post_office(it):
    it.click("Post Office")
    it.set("title", "Return to Sender")
    it.set("kit", "shotgun")
    it.set(
        "opening",
        "Your own parcel has come back, stamped NO SUCH ADDRESS. It is the address that you live at. "
        "Complaints are on the third floor.",
    )
    it.set("ending", "Your complaint has been received, and is important to them. A reply is in the post.")
    return "Bare floor", [_the_front_desk, _dead_letters, _the_complaints_department]


def _wave(it, number, *rows):
    """Each row is a school and the two ends of a drag."""
    for school, *ends in rows:
        it.place("Fight", school, ends)
        if number > 1:
            it.set("wave", number)


def _without_the_first_rank(it, name, look):
    it.select(box=((2, 3), (29, 4)))
    it.press("Delete")
    it.set("name", name)
    it.set("look", look)


def _the_starter(it):
    _without_the_first_rank(it, "The Starter", "cold-store")
    it.set("orb", "ice")
    it.set("manoeuvres", "dive")
    _wave(it, 1, ("Ice", (12, 3), (20, 3)), ("Basic", (9, 5), (23, 5)))
    it.place("Cover", "Cover", ((6, 9), (8, 9)), ((15, 10), (17, 10)), ((23, 9), (25, 9)))
    it.place("Fight", "Urn", (11, 10), (21, 10))
    it.box("Floor", "Ice", ((3, 12), (7, 14)), ((23, 13), (28, 15)), ((13, 6), (18, 7)))
    it.place("Props", "Frozen ham", (4, 1), (7, 1), (24, 1), (27, 1))
    it.place("Props", "Icicles", (12, 1), (19, 1))
    it.place("Props", "Snowman", (1, 6))
    it.place("Props", "Crate", (30, 5), (30, 12), (1, 13))


def _the_main_course(it):
    _without_the_first_rank(it, "The Main Course", "boiler-room")
    it.set("orb", "fire")
    it.set("manoeuvres", "swell", "dive")
    it.set("lull", 850)
    _wave(it, 1, ("Fire", (10, 3), (22, 3)), ("Basic", (9, 5), (23, 5)))
    _wave(it, 2, ("Fire", (5, 4), (11, 4)), ("Fire", (21, 4), (27, 4)), ("Ice", (12, 6), (20, 6)))
    it.place("Cover", "Low cover", ((4, 10), (7, 10)), ((24, 10), (27, 10)))
    it.place("Cover", "Cover", ((13, 9), (18, 9)))
    it.place("Fight", "Keg", (10, 8), (21, 8))
    it.box("Floor", "Embers", ((14, 11), (17, 12)))
    it.box("Floor", "Grate", ((3, 13), (6, 14)), ((25, 13), (28, 14)))
    it.place("Props", "Furnace", (6, 1), (25, 1))
    it.place("Props", "Pipes", (11, 1), (20, 1))
    it.place("Props", "Cauldron", (16, 1), (1, 8), (30, 8))
    it.place("Props", "Sacks", (1, 13), (30, 13))


def _just_desserts(it):
    _without_the_first_rank(it, "Just Desserts", "great-hall")
    it.set("manoeuvres", "pincer", "wheel", "charge")
    it.set("lull", 750)
    it.set("at-once", 3)
    _wave(it, 1, ("Magic", (13, 3), (19, 3)), ("Ice", (7, 5), (13, 5)), ("Fire", (19, 5), (25, 5)))
    _wave(it, 2, ("Earth", (10, 4), (22, 4)), ("Water", (8, 6), (24, 6)))
    it.place(
        "Cover", "Cover", ((4, 9), (5, 9)), ((11, 10), (12, 10)), ((19, 10), (20, 10)), ((26, 9), (27, 9))
    )
    it.place("Fight", "Keg", (16, 8))
    it.place("Fight", "Urn", (8, 10), (23, 10))
    it.box("Floor", "Carpet", ((14, 3), (17, 15)))
    it.place("Props", "Feast", (8, 1), (16, 1), (23, 1))
    it.place("Props", "Banner", (4, 1), (12, 1), (20, 1), (27, 1))
    it.place("Props", "Candles", (1, 5), (30, 5), (1, 12), (30, 12))


def zombie_wizards(it):
    it.click("Zombie Wizards")
    it.set("title", "Three Courses")
    it.set("kit", "scattergun", "basic")
    it.set(
        "opening",
        "The wizards are giving a dinner, and have borrowed your sausages. "
        "You were not invited. Go in through the kitchens.",
    )
    it.set("ending", "The sausages are safe, if a little well done. You eat them on the walk home.")
    return "Bare chamber", [_the_starter, _the_main_course, _just_desserts]


def _lay(it, rooms):
    for slot, (shelf, name) in rooms.items():
        it.click(shelf)
        it.carry(name, slot)


def _the_gnomery(it):
    it.set("kind", "conservatory")
    it.place("Walls", "Glasshouse", (3, 1), tool="F")
    it.place("Ground", "Flagstones", (16, 9), tool="F")
    it.box("Ground", "Gravel", ((11, 6), (20, 11)))
    it.box("Ground", "Matting", ((15, 9), (16, 11)), ((9, 12), (22, 12)))
    it.place("Decor", "Fountain", (7, 7), (25, 11))
    it.place("Decor", "Ferns", ((11, 6), (13, 6)), ((18, 6), (20, 6)), ((2, 14), (6, 14)))
    it.place("Decor", "Palm", (1, 3), (30, 3), (10, 10), (21, 10), (30, 14))
    it.place("Decor", "Statue", (13, 9), (18, 9))
    it.place("Decor", "Aspidistra", (8, 3), (24, 3), (20, 14), (11, 14))
    it.place("Fittings", "Lamp", (4, 11), (27, 6))
    it.place("Fittings", "Window light", (7, 1), (24, 1))
    it.place("Loot", "Curtain", (13, 3))
    it.place("Loot", "Display cabinet", (16, 8))
    _describe(it, [(16, 8)], contents="golden-gnome", guard="lock")
    it.place("Danger", "Squeaky toy", (8, 12), (23, 8))
    _describe(it, [(8, 12), (23, 8)], always="true")


def _gnomelea(it):
    it.set("name", "Gnomelea")
    _lay(it, {11: ("Hall", "Vestibule"), 12: ("Kitchen", "Scullery"), 6: ("Bedroom", "Sewing room")})
    _lay(it, {7: ("Mine", "New room")})
    it.set("room", "Gnomery")
    it.edit(7)
    _the_gnomery(it)
    it.press("PageUp")


def _the_strongroom(it):
    it.set("kind", "study")
    it.place("Walls", "Panelling", (3, 1), tool="F")
    it.box("Ground", "Creaky boards", ((12, 5), (19, 12)))
    it.box("Ground", "Green carpet", ((3, 5), (10, 13)), ((21, 5), (28, 13)), ((11, 9), (16, 9)))
    it.place("Decor", "Shelves", ((5, 7), (9, 7)), ((23, 7), (27, 7)), ((5, 12), (9, 12)))
    it.place("Decor", "Armour", (13, 6), (18, 6))
    it.place("Decor", "Desk", (25, 11))
    it.place("Decor", "Globe", (28, 13))
    it.place("Decor", "Armchair", (22, 12), (2, 13))
    it.place("Decor", "Portrait", (12, 1), (19, 1))
    it.place("Fittings", "Fireplace", (25, 2))
    it.place("Fittings", "Lamp", (11, 11), (20, 8))
    it.place("Loot", "Wardrobe", (2, 3))
    it.place("Loot", "Safe", (16, 8))
    _describe(it, [(16, 8)], contents="jewelled-egg", guard="combination")
    it.place("Loot", "Trunk", (29, 3))
    _describe(it, [(29, 3)], contents="poker")
    it.place("Danger", "Wailer", (7, 9))
    _describe(it, [(7, 9)], always="true")


def _the_chairmans_house(it):
    it.set("name", "The Chairman's")
    _lay(it, {12: ("Hall", "Tiled hall"), 11: ("Parlour", "Trophy room"), 13: ("Kitchen", "Pantry")})
    _lay(it, {7: ("Bedroom", "Boudoir"), 8: ("Conservatory", "Potting shed"), 6: ("Mine", "New room")})
    it.set("room", "Strongroom")
    it.edit(6)
    _the_strongroom(it)
    it.press("PageUp")


def before_the_sun(it):
    it.click("Before The Sun Comes Up")
    it.set("title", "Best in Show")
    it.set("kit", "sneakers", "cosh", "lockpick")
    it.set(
        "opening",
        "Dan's mother was robbed at the flower show. First prize went to Gnomelea, "
        "and the chairman of the judges has a new egg. Two calls to make.",
    )
    it.set("ending", "Mother asks no questions. She has cleared a space on the mantelpiece.")
    return "Empty house", [_gnomelea, _the_chairmans_house]


EXAMPLES = {"post-office": post_office, "zombie-wizards": zombie_wizards, "before-the-sun": before_the_sun}


def make(atlas, game):
    """A designer, with the finished campaign open."""
    it = Designer.opening(atlas)
    it.press("Escape", "N")
    it.click("A campaign")
    new_level, levels = EXAMPLES[game](it)
    it.set("author", "Triple Bill")
    for slot, build in enumerate(levels):
        it.carry(new_level, slot)
        it.edit(slot)
        build(it)
        it.press("PageUp")
    return it


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TRIPLEBILL_HOME"]:
        for name in EXAMPLES:
            designer = make(ready_atlas(), name)
            assert not designer.state.checker.faults, designer.state.checker.faults
            designer.press("Ctrl+S")
            designer.type(str(example_file(name)))
            designer.press("Enter")
            if designer.asked:
                designer.click("Overwrite it")

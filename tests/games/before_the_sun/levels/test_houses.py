import pytest

from tests.games.before_the_sun.levels.designs import FRONT_DOOR, NIGHTSTAND, design, write_house, write_room
from triplebill.cli import main
from triplebill.engine.errors import BadInputError, listening_for_warnings
from triplebill.engine.levels.campaign import RoomGrid
from triplebill.engine.sim.setup import Setup
from triplebill.games.before_the_sun.game import GAME
from triplebill.games.before_the_sun.levels.editing import LEVELS


def kinds_of_room(level=None):
    return {room.plan.name: room.plan.kind for room in GAME.start(Setup(level=level)).open_house.rooms}


def validated(capsys, path):
    return main(["validate", str(path)]), capsys.readouterr().out


def test_a_house_takes_the_rooms_beside_it_first_and_then_the_games_own(tmp_path, capsys):
    write_room(tmp_path / "Den.tmj", design(NIGHTSTAND, kind="cellar"))
    mine = write_room(tmp_path / "study.tmj", design(FRONT_DOOR, kind="kitchen"))
    (tmp_path / "unfinished.tmj").write_text("{")
    house = write_house(tmp_path / "den.json", [["den", "crypt"], ["study", None]])
    assert validated(capsys, house) == (0, f"{house}: ok\n")
    assert kinds_of_room(house) == {"study": "kitchen", "den": "cellar", "crypt": "cellar"}
    assert LEVELS.live.file_of(GAME.start(Setup(level=house)), Setup(level=house)) == mine


def test_a_faulty_room_beside_a_house_is_named_and_the_games_own_is_not_played_in_its_place(tmp_path, capsys):
    write_room(tmp_path / "study.tmj", design(("hazard", "mousetrap", 300, 20)))
    house = write_house(tmp_path / "house.json", [["study"]])
    status, words = validated(capsys, house)
    assert status == 1 and "study.tmj" in words and "in a wall" in words
    with pytest.raises(BadInputError, match=r"study\.tmj.*in a wall"):
        kinds_of_room(house)


def test_in_the_game_data_and_on_the_site_each_house_keeps_the_room_beside_it(tmp_path, monkeypatch):
    for number, kind in ((1, "cellar"), (2, "kitchen")):
        write_room(tmp_path / "data" / kind / "den.tmj", design(NIGHTSTAND, kind=kind))
        write_house(tmp_path / "data" / kind / "house.json", [["den"]], number)
    monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path / "data"))
    for name, data in LEVELS.export().items():
        (tmp_path / "site" / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / "site" / name).write_bytes(data)
    for folder in ("data", "site"):
        monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path / folder))
        assert [kinds_of_room(1), kinds_of_room(2)] == [{"den": "cellar"}, {"den": "kitchen"}]


def test_two_houses_with_one_number_are_both_named_by_validate_and_by_the_game(tmp_path, capsys, monkeypatch):
    write_room(tmp_path / "den.tmj", design(NIGHTSTAND))
    first, second = (write_house(tmp_path / name, [["den"]], 2) for name in ("a.json", "b.json"))
    third = write_house(tmp_path / "c.json", [["den"]], 3)
    assert validated(capsys, first) == (1, f"{first}: {second} is also house 2\n")
    assert validated(capsys, third)[0] == 0
    monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path))
    with pytest.raises(BadInputError) as error:
        GAME.start(Setup())
    assert str(error.value) == f"{second}: {first} is also house 2"


def test_a_clash_is_found_anywhere_in_the_game_data_but_elsewhere_only_beside_the_house(
    tmp_path, capsys, monkeypatch
):
    write_room(tmp_path / "den.tmj", design(NIGHTSTAND))
    house, other = (write_house(tmp_path / name, [["den"]]) for name in ("a.json", "old/b.json"))
    (tmp_path / "broken.json").write_text('{"rooms"')
    assert validated(capsys, house)[0] == 0
    monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path))
    assert validated(capsys, house) == (1, f"{house}: {other} is also house 1\n")


@pytest.mark.parametrize(("each", "is_warned"), [(6, False), (7, True)])
def test_a_house_with_more_sleepers_than_it_keeps_is_warned_of(tmp_path, capsys, each, is_warned):
    ward = design(NIGHTSTAND, *(("roamer", "police", 420 + 60 * place, 380) for place in range(each)))
    write_room(tmp_path / "ward.tmj", ward)
    assert main(["validate", str(write_house(tmp_path / "house.json", [["ward", "ward"]]))]) == 0
    warnings = [capsys.readouterr().err]
    grid = RoomGrid({"house": 1}, (((0, 0), "ward"), ((1, 0), "ward")), {"ward": ward})
    with listening_for_warnings(warnings.append):
        assert not LEVELS.grids.faults(grid)
    assert sum("hold 14 sleepers, and a house keeps 12" in words for words in warnings) == 2 * is_warned
    assert any(warnings) == is_warned

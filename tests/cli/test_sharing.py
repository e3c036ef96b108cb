import json
import shlex
import shutil
import zipfile
from pathlib import Path

import pytest

from tests.cli.messages import assert_one_plain_message
from tests.shell.campaigns.making import CHAMBERS, FLOORS, ROOMS, files_of, floors, zipped
from triplebill.engine.levels.tiled import save_map
from triplebill.shell.campaigns.reading import read_file


def played(command, game, level):
    status, out, _ = command(f"sim {game} --bot expert --ticks 60 --json --level {level}")
    assert status == 0
    return json.loads(out)


def save(spec, path, **properties):
    save_map(Path(path), spec.blank(properties), list(spec.format.tilesets.values()), spec.format.folder)


@pytest.mark.parametrize(
    ("spec", "name"),
    [
        (FLOORS, "03-call-centre.tmj"),
        (CHAMBERS, "04-the-library.tmj"),
        (ROOMS, "cottage.json"),
        (ROOMS, "snug.tmj"),
    ],
    ids=["floor", "chamber", "house", "room"],
)
def test_a_link_from_any_site_plays_as_its_file_does(command, spec, name):
    path, game = spec.format.folder / name, spec.format.game
    status, link, _ = command(f"link {path} --site https://example.org/games/")
    assert status == 0 and link.startswith("https://example.org/games/#level.")
    assert played(command, game, link) == played(command, game, path)
    assert command(f"validate {link}") == (0, "the link: ok\n", "")


def test_a_links_site_is_the_environments_or_else_where_web_serves(command, monkeypatch):
    save(FLOORS, "a.tmj")
    monkeypatch.delenv("TRIPLEBILL_SITE", raising=False)
    assert command("link a.tmj")[1].startswith("http://localhost:8000/#")
    monkeypatch.setenv("TRIPLEBILL_SITE", "https://example.org/#old")
    assert command("link a.tmj")[1].startswith("https://example.org/#level.")


def test_a_link_that_is_cut_off_or_for_another_game_is_refused(command):
    save(FLOORS, "a.tmj")
    link = command("link a.tmj")[1].strip()
    for short in link[:-30], link[:26], link[:20]:
        assert_one_plain_message(command(f"validate {short}"), "cut off")
        assert_one_plain_message(command(f"sim post-office --level {short}"), "cut off")
    assert_one_plain_message(command(f"sim zombie-wizards --level {link}"), "it is for post-office")


def test_a_folder_is_packed_in_order_of_its_numbers_under_its_own_name_or_as_its_manifest_says(command):
    for name, level in ("a", 7), ("b", 2):
        save(CHAMBERS, f"Crypts/{name}.tmj", level=level, name=name)
    assert command("pack Crypts -o first.zip") == (0, "", "")
    first = read_file(Path("first.zip")).work
    assert (first.title, [level.properties["name"] for level in first.levels]) == ("Crypts", ["b", "a"])
    assert played(command, "zombie-wizards", "first.zip")["level"] == 2
    manifest = {"title": "Deep", "levels": ["a.tmj"], "kit": ["trident"]}
    Path("Crypts/campaign.json").write_text(json.dumps(manifest), encoding="utf-16")
    command("pack Crypts -o second.zip")
    second = played(command, "zombie-wizards", "second.zip")
    assert (second["level"], second["player"]["relics"]) == (7, ["trident"])
    assert played(command, "zombie-wizards", command("link second.zip")[1]) == second
    assert "zombie-wizards-things.png" in zipfile.ZipFile("second.zip").namelist()


def test_a_packed_house_brings_its_own_rooms_and_the_games(command):
    save(ROOMS, "street/den.tmj")
    house = {"game": "before-the-sun", "format": 1, "house": 2, "name": "Lodge", "rooms": [["den", "snug"]]}
    Path("street/lodge.json").write_text(json.dumps(house))
    alone = played(command, "before-the-sun", "street/lodge.json")
    command("pack street -o street.zip")
    shutil.rmtree("street")
    assert played(command, "before-the-sun", "street.zip") == alone
    assert list(read_file(Path("street.zip")).work.levels[0].rooms) == ["den", "snug"]


def test_pack_refuses_what_could_not_be_played_and_never_writes_over_a_level(command):
    Path("empty").mkdir()
    assert_one_plain_message(command("pack empty -o x.zip"), "no levels")
    assert_one_plain_message(command("pack nowhere -o x.zip"), "nowhere")
    save(FLOORS, "mine/a.tmj", floor=0)
    assert_one_plain_message(command("pack mine -o x.zip"), "a.tmj: the map's 'floor' property is 0")
    assert_one_plain_message(command("pack mine -o mine/a.tmj"), "would write over")
    save(CHAMBERS, "mine/b.tmj")
    assert_one_plain_message(command("pack mine -o x.zip"), "b.tmj: it is for zombie-wizards")
    assert not Path("x.zip").exists()


def test_validate_names_the_file_and_the_place_of_a_fault_in_a_campaign(command):
    files = files_of(floors(1, 2))
    files["02-room-2.tmj"] = files["02-room-2.tmj"].replace(b'"type": "start"', b'"type": "strat"')
    Path("x.zip").write_bytes(zipped(files))
    status, out, _ = command("validate x.zip")
    assert status == 1 and out.startswith(
        "x.zip: 02-room-2.tmj: object 1 at tile (20, 27): unknown class 'strat'"
    )


def test_a_campaign_that_is_too_long_for_a_link_says_so(command):
    command(f"pack {FLOORS.format.folder} -o tower.zip")
    assert_one_plain_message(command("link tower.zip"), "too long for a link")


def test_a_recording_of_a_link_says_how_to_play_it_again(command):
    save(CHAMBERS, "a.tmj")
    link = command("link a.tmj")[1].strip()
    first = command(f"sim zombie-wizards --level {link} --bot expert --ticks 60 --record moves.txt")[1]
    again = shlex.split(Path("moves.txt").read_text().splitlines()[0])[2:]
    assert command(" ".join(again))[1] == first

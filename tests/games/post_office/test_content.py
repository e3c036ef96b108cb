import re
from pathlib import Path

import msgspec
import pytest

from tests.games.post_office.scenes import HALL, floor, tile_map
from triplebill.engine.draw.particles import Burst
from triplebill.engine.sim.grade import Grade
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.content.bodies import BODIES, ENEMIES, BodyKind
from triplebill.games.post_office.content.bosses import BOSSES, BossKind
from triplebill.games.post_office.content.devices import DEVICES, Device
from triplebill.games.post_office.content.grades import LEAST_MARKS
from triplebill.games.post_office.content.jobs import JOBS, Job
from triplebill.games.post_office.content.modes import BossMode, EnemyMode, InnocentMode
from triplebill.games.post_office.content.perks import PERKS, Perk
from triplebill.games.post_office.content.pickups import PICKUPS, Pickup
from triplebill.games.post_office.content.projectiles import LOBS, PROJECTILES, Lob, Projectile
from triplebill.games.post_office.content.props import PROPS, Prop
from triplebill.games.post_office.content.signatures import SIGNATURES, Signature
from triplebill.games.post_office.content.tiles import WALLS, Ground, Wall
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS, Weapon
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.levels.files import load_content
from triplebill.games.post_office.levels.tilesets import THINGS, TILES
from triplebill.games.post_office.rules import innocents
from triplebill.games.post_office.rules.bosses import mind as boss
from triplebill.games.post_office.rules.bosses.signatures import ATTACKS
from triplebill.games.post_office.rules.enemies import MINDS
from triplebill.games.post_office.rules.spawn import new_game
from triplebill.games.post_office.rules.state import place_of
from triplebill.games.post_office.view import feels
from triplebill.games.post_office.view.feels import SIGNATURE_SOUNDS
from triplebill.games.post_office.view.looks import (
    ENEMY_LOOKS,
    PICKUP_LOOKS,
    PROJECTILE_LOOKS,
    WALLS_ON_THE_MAP,
    WEAPON_LOOKS,
)
from triplebill.games.post_office.view.tells import TELLS

TABLES = {
    Action: [POST_OFFICE.actions],
    BodyKind: [BODIES],
    BossKind: [BOSSES],
    BossMode: [boss.MODES],
    Device: [DEVICES],
    Job: [JOBS],
    Perk: [PERKS],
    Grade: [LEAST_MARKS],
    InnocentMode: [innocents.MODES],
    Lob: [LOBS],
    Pickup: [PICKUPS, PICKUP_LOOKS],
    Projectile: [PROJECTILES, PROJECTILE_LOOKS],
    Prop: [PROPS],
    Signature: [SIGNATURES, ATTACKS, SIGNATURE_SOUNDS],
    Wall: [WALLS, WALLS_ON_THE_MAP],
    Weapon: [WEAPONS, WEAPON_LOOKS],
}


@pytest.mark.parametrize("kinds", TABLES)
def test_every_kind_has_its_rows(kinds):
    assert [set(table) for table in TABLES[kinds]] == [set(kinds)] * len(TABLES[kinds])


def test_every_enemy_has_a_mind_and_every_enemy_and_tile_can_be_placed():
    assert {mode for mind in MINDS.values() for mode in mind} == set(EnemyMode)
    assert (
        set(MINDS) == set(ENEMY_LOOKS) == set(TELLS) == set(ENEMIES) <= {tile.type for tile in THINGS.tiles}
    )
    assert {tile.type for tile in TILES.tiles} == {*Wall, *Ground}


def test_every_kind_has_its_pictures_and_sounds(atlas):
    pack = atlas.pack(POST_OFFICE.name)
    sprites = {
        *Prop,
        *(f"ground-{kind}" for kind in Ground),
        *(f"pickup-{kind}" for kind in Pickup),
        *(f"lob-{kind}" for kind in Lob),
        *(f"icon-{kind}" for kind in Weapon),
        *(f"remains-{kind}" for kind in BodyKind if kind is not BodyKind.PLAYER),
        *(
            f"{kind}-{pose}"
            for kind in ENEMIES
            for pose in ("idle", "attack", "hurt", ENEMY_LOOKS[kind].tell)
        ),
        *(f"perk-{kind}" for kind in Perk),
        *(f"job-{kind}" for kind in Job),
        *(
            f"boss-{kind}-{pose}"
            for kind in BossKind
            for pose in ("idle", "attack", "hurt", "signature", "winded")
        ),
        *(look.enemy_sprite or look.player_sprite for look in PROJECTILE_LOOKS.values()),
        *(PROJECTILE_LOOKS[gun.projectile].player_sprite for gun in GUNS.values()),
    }
    sounds = {*Weapon, *SIGNATURE_SOUNDS.values(), *(look.sound for look in PICKUP_LOOKS.values())}
    assert not sprites - set(pack.sprites) and not sounds - set(pack.sounds)


def test_every_perk_that_the_rules_report_has_a_feel():
    source = "".join(path.read_text() for path in Path(innocents.__file__).parent.rglob("*.py"))
    reported = re.findall(r"emit\(PerkUsed\(.*Perk\.(\w+)\)", source)
    assert len(reported) == source.count("PerkUsed(") - 1, "one is the class"
    assert {Perk[name] for name in reported} == set(feels.PERKS)


def test_every_feel_has_its_sound_and_its_pictures(atlas):
    pack, named = atlas.pack(POST_OFFICE.name), list(vars(feels).values())
    rows = [*named, *(row for table in named if isinstance(table, dict) for row in table.values())]
    sounds = {row.sound for row in rows if isinstance(row, feels.Feel)}
    sounds |= {
        *feels.PLACELESS_SOUNDS.values(),
        *(sound for voice in feels.VOICES.values() for sound in voice),
    }
    assert len(sounds) > 50 and sounds - {""} <= set(pack.sounds)
    assert {name for row in rows if isinstance(row, Burst) for name in row.sprites} <= set(pack.sprites)
    assert set(feels.VOICES) == {*ENEMIES, BodyKind.BOSS}


def test_a_guns_damage_is_reported_under_the_guns_name():
    assert [gun.projectile.value for gun in GUNS.values()] == [weapon.value for weapon in GUNS]


def test_a_snapshot_is_under_40_kb_on_every_floor_with_the_whole_army_on_the_move():
    content = load_content()
    for number in content.plans:
        run = Run(POST_OFFICE, Setup(), new_game(content, number, Setup()))
        for enemy in run.world.floor.enemies:
            enemy.lead = place_of(run.world.plan.boss)
        for actions, _ in zip(run.bot("casual"), range(90), strict=False):
            run.step(actions)
        assert any(enemy.path for enemy in run.world.floor.enemies) and len(run.snapshot()) < 40_000, number


def test_floors_that_differ_only_in_how_they_look_give_different_digests():
    def digest(**properties):
        level = tile_map(HALL)
        level.properties |= properties
        return Run(POST_OFFICE, Setup(), POST_OFFICE.levels.world_of(level)).digest()

    assert digest() == digest() != digest(name="Annexe")


def test_content_can_be_written_into_a_crash_report_and_read_back():
    content = floor(HALL.replace("# @  ", "# @sd")).content
    again = msgspec.json.decode(msgspec.json.encode(content), type=POST_OFFICE.content_type)
    assert again == content and again.plan(1).fingerprint == content.plan(1).fingerprint

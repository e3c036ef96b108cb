"""The bite, and the reunion."""

import math

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, RED, bar, eased
from triplebill.engine.sim.clock import TICKS_PER_SECOND, seconds
from triplebill.engine.space.geometry import clamp, mix
from triplebill.games.zombie_wizards.content.arena import MIDDLE
from triplebill.games.zombie_wizards.rules.finale import BITE_LANDS
from triplebill.games.zombie_wizards.rules.state import Grandmaster, World
from triplebill.games.zombie_wizards.view.actors import FIGURES, GRANDMASTER_BAR, draw_arm, player_sprite
from triplebill.games.zombie_wizards.view.palette import FIGURE_SCALE

_WRITHING = seconds(1.1)
MEETING = seconds(1.8)
_MEET_AT = MIDDLE, 410
_SEATS_APART = 80


def draw_bite(frame: Frame, world: World, boss: Grandmaster) -> None:
    ticks, (x, y) = world.room.ticks, (boss.x, boss.y)
    time, since = ticks / TICKS_PER_SECOND, ticks - BITE_LANDS
    dog = mix(boss.donny.x, x + 78, eased(time * 2)), boss.donny.y
    frame.glow(x, y, 260, 0x706050)
    for player in world.players:
        frame.sprite(player_sprite(player, "idle"), player.x, player.y, scale=FIGURE_SCALE)
    if since < 0:
        frame.sprite("grandmaster-cast", x, y, phase=time * 2)
        bar(frame, *GRANDMASTER_BAR.moved(x, y), boss.health / boss.max_health, RED)
        draw_arm(frame, (x, y), dog)
        frame.sprite("donny-bite" if time > 1 else "donny-held", *dog, phase=time * 3)
        frame.text("Fool! No gun or spell can finish me!", clamp(x, 320, 960), y + 120, 28)
        frame.text("Grrr..." if time > 1 else "", dog[0] + 36, dog[1] - 6, 22, GOLD, align="left")
    elif since < _WRITHING:
        dog = dog[0] + 10, dog[1] - 30 + 16 * math.sin(time * 22)
        frame.sprite("grandmaster-bitten", x, y, phase=time * 5)
        draw_arm(frame, (x, y), (dog[0], dog[1] + 22))
        frame.sprite("donny-bite", dog[0] + 6, dog[1] - 2, phase=time * 5, angle=-30, scale=1.25)
        frame.text("CHOMP!", x, y + 130, 64, GOLD)
    else:
        fallen = (since - _WRITHING) / seconds(0.7)
        frame.sprite("grandmaster-fall", x, y, phase=min(0.99, fallen))
        frame.sprite(
            "donny-sit", dog[0] + 20, dog[1] + 20 - 50 * math.sin(math.pi * min(1, fallen)), phase=time * 2
        )


def draw_reunion(frame: Frame, world: World, boss: Grandmaster, ticks: int) -> None:
    time, share, (x, y) = ticks / TICKS_PER_SECOND, min(1, ticks / MEETING), _MEET_AT
    frame.sprite("grandmaster-fall", boss.x, boss.y, phase=0.99)
    frame.glow(x, y, 300, 0x907050, share)
    if share < 1:
        frame.sprite(
            "donny-run", mix(boss.x + 98, x, share), mix(boss.donny.y + 20, y - 30, share), phase=time * 4
        )
        for player in world.players:
            at = mix(player.x, x - _SEATS_APART * player.seat, share), mix(player.y, y + 20, share)
            frame.sprite(player_sprite(player, "walk"), *at, phase=time * 3, scale=FIGURE_SCALE)
        return
    for player in world.players:
        frame.sprite("shadow", x - _SEATS_APART * player.seat, y + 46, scale=1.75)
        frame.sprite(
            f"{FIGURES[player.seat]}-front-glad",
            x - _SEATS_APART * player.seat,
            y,
            phase=time * 1.5,
            scale=0.5,
        )
    frame.sprite("donny-large-sit", x + 62, y + 14 - 30 * abs(math.sin(time * 5)), phase=time * 2, scale=0.44)
    draw_hearts(frame, x + 24, y - 60, time, 120)
    frame.text("Good boy, Donny!", x, y + 110, 44, WHITE, alpha=min(1, (ticks - MEETING) / 20))


def draw_hearts(frame: Frame, x: float, y: float, time: float, reach: float) -> None:
    for heart in range(7):
        risen = (time * 0.5 + heart / 7) % 1
        frame.sprite(
            "heart", x + math.sin(heart * 2.4) * reach * risen, y - reach * risen, alpha=min(1, 3 - 3 * risen)
        )

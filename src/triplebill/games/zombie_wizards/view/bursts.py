"""The kinds of particle."""

from triplebill.engine.draw.particles import Burst
from triplebill.engine.draw.widgets import GOLD, MUTED
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.view.palette import MANA, SCHOOL_COLOURS

MUZZLE = Burst(("muzzle",), life=0.07, spread=0, size=(1, 0.7), fades=False)
SPARKS = Burst(("spark",), count=5, speed=320, life=0.22)
BONES = Burst(("rib",), count=5, speed=260, life=0.6, gravity=600, spin=900)
ROT = Burst(("puff",), count=7, speed=240, life=0.5, size=(0.9, 0.3), fill=0x9BD47A)
DUST = Burst(("puff",), count=5, speed=120, life=0.4, size=(0.9, 0.3), fill=MUTED)
RUBBLE = Burst(("pebble",), count=6, speed=260, life=0.5, gravity=800, spin=600)
SHARDS = Burst(("shard",), count=8, speed=300, life=0.4, spin=600)
CINDERS = Burst(("cinder",), count=8, speed=260, life=0.5, gravity=-300, size=(1.2, 0.4), upright=True)
SPRAY = Burst(("droplet",), count=8, speed=280, life=0.4, gravity=500)
GLITTER = Burst(
    ("twinkle",),
    count=5,
    speed=150,
    life=0.45,
    size=(1, 0.3),
    upright=True,
    fill=SCHOOL_COLOURS[School.MAGIC],
)
GLOOM = Burst(("puff",), count=4, speed=240, life=0.35, size=(0.6, 0.2), fill=MANA)
STARS = Burst(("twinkle",), count=26, speed=520, life=0.9, size=(1.6, 0.4), upright=True, fill=GOLD)
HEALING = Burst(("plus",), count=3, speed=90, life=0.7, gravity=-220, upright=True)

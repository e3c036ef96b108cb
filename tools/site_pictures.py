"""Redraws the site's icons, and the cover that shows while it loads and beside a link to it."""

import io
import re
from pathlib import Path

import resvg_py
from PIL import Image

from triplebill.assets.bake import ready_atlas
from triplebill.engine.draw.atlas import BAKED, FONT
from triplebill.engine.draw.commands import HEIGHT, WIDTH
from triplebill.engine.sim.clock import TICK, seconds
from triplebill.hosts.desktop.painter import Painter
from triplebill.shell.app import App

PACKAGE = BAKED.parent
PAGE = PACKAGE / "hosts" / "web" / "page"


def icon(size: int) -> bytes:
    """With a margin, since a phone cuts it to a shape of its own."""
    art = Path(PACKAGE, "shell", "art")
    shapes = re.search(r'<symbol id="icon"[^>]*>(.*?)</symbol>', (art / "shell.svg").read_text(), re.DOTALL)
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="-38 -38 76 76" stroke="#1f1930"
        stroke-linejoin="round" text-anchor="middle" font-family="Triple Bill Display">
        <style>{(art / "palette.css").read_text()} .panel{{stroke:none}}</style>
        <rect class="panel" x="-38" y="-38" width="76" height="76"/>{shapes and shapes[1]}</svg>"""
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, width=size, font_files=[str(BAKED / FONT)]))


def cover() -> Image.Image:
    """The launcher, without the line that says which keys to press."""
    app = App(ready_atlas())
    for _ in range(seconds(12)):
        frame = app.frame(TICK)
    return Image.open(io.BytesIO(Painter(app.atlas).png(frame.commands))).crop((0, 0, WIDTH, HEIGHT - 56))


if __name__ == "__main__":
    cover().convert("RGB").save(PAGE / "cover.jpg", quality=62, optimize=True, progressive=True)
    for side in (192, 512):
        Image.open(io.BytesIO(icon(side))).convert("RGB").quantize(64).save(PAGE / f"icon-{side}.png")

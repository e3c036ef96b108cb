"""Where the parts of the editor are on the screen."""

from triplebill.engine.draw.commands import HEIGHT, WIDTH
from triplebill.engine.space.rect import Rect

TOOLBAR = Rect(0, 0, WIDTH, 52)
STATUS = Rect(0, HEIGHT - 30, WIDTH, 30)
PALETTE = Rect(0, TOOLBAR.height, 236, STATUS.y - TOOLBAR.height)
INSPECTOR = Rect(WIDTH - 228, PALETTE.y, 228, PALETTE.height)
CANVAS = Rect(PALETTE.width, PALETTE.y, INSPECTOR.x - PALETTE.width, PALETTE.height)

"""The games whose levels can be edited."""

from triplebill.editor.kits.floors import FLOORS
from triplebill.editor.kits.rooms import ROOMS

KITS = {kit.game.name: kit for kit in (FLOORS, ROOMS)}

"""Where things are in every room, in pixels. A body's place is the middle of its chest."""

LEFT, RIGHT = 84, 1196
MIDDLE = 640
BACK, FRONT = 104, 622
BACK_ROW = 122
COVER = 420
GROUND = 452
"""The player's ground begins here. A wizard whose feet cross it has won."""
FOOTHOLD = 482
"""The furthest forward that a player may stand during a fight."""
BEAM_TOP, BEAM_BOTTOM = BACK - 20, FRONT + 26
"""Where a beam ends, going up the room and going down it."""
START = MIDDLE, 580
SIDE_ROOM_WALLS = 340, 940
DOORS = 440, 840
UP, DOWN = 270, 90
"""Angles."""

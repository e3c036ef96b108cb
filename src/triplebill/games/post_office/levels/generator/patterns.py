r"""The set pieces that halls and arenas are built round, each drawn for a player who comes from the left.

    s z a   a soldier who faces that way, has his back turned, or lies in wait      i  an office worker
    DD H    the room's own table and tall cover     X  a photocopier or an extinguisher     =  glass
    c  cart     < > belts     { } belts under presses     T  telephone     O  urn     ~  puddle
    S  half a stack     Z  breaker     x  red tape     v ^ L lasers that shine down, up and left
    / \ mirrors     !  a switch for the belts and lasers     *  where a searchlight begins     B  the boss

A hall's is at most 11 x 5 and an arena's 17 x 9, so that there is always a lane round it.
"""

from collections.abc import Mapping, Sequence

from triplebill.games.post_office.content.devices import Device

Pattern = Sequence[str]


def _side_by_side(drawing: str) -> list[Pattern]:
    return list(zip(*(line.split() for line in drawing.strip().splitlines()), strict=True))


HALL_PATTERNS: Mapping[Device | None, Sequence[Pattern]] = {
    None: _side_by_side("""
        DD.DD.DD.DD   H...=====..   HH...HH..HH   ..DD..DD...
        .i..z....s.   ....=.s.=.s   Ha...H....a   ..i...z.X..
        .....X.....   ..X...z.=..   ......s....   H.......z.H
        .s..z..i...   ....=.i.=.s   ..DD...X.HH   ..DD..DD...
        DD.DD.DD.DD   H...=====..   ..i....s.Ha   ...s...i..s
    """),
    Device.MAIL_CART: _side_by_side("""
        ..DDDDDDDD.   c...z.z..H.   .H..c..s.H.   ....=====..
        ...........   ..DD.DD....   ...........   c...=z.z..s
        c..z.z.z.z.   .......i..s   c..DD.z.X.z   ....=====..
        ...........   ..DD.DD....   ...........   ..c...s..H.
        ..DDDDDDDD.   c...z.z..H.   .H..c..s.H.   DD...DD..Ha
    """),
    Device.PRESS: _side_by_side("""
        !.HHHHHHH..   .>>>}}>>>.s   ..DD..DD..s
        ..<{<<}<<.s   .>>>}}>>>..   .<<{{<<<<..
        ..<{<<}<<.s   !...DD..z.H   .<<{{<<<<.z
        ..HHHHHHH..   .<<<{{<<<..   H.....H....
        ....i..a..s   .<<<{{<<<.s   !.i.X..s.s.
    """),
    Device.TELEPHONE: _side_by_side("""
        .....HDDDD.   DD.DD.H..z.   T..HH.DD.DD
        T....H.z.z.   .i....H....   X...H..z.i.
        X..........   ...TX...z.H   ......H....
        .....H.z.i.   .s....H....   .DD...H.z.z
        .....HDDDD.   DD.DD.H..z.   .i..TX..DD.
    """),
    Device.URN: _side_by_side("""
        DD..DD..DD.   ..~~..H..s.   DDDDO.DDDD.
        ...s.O.s...   .~~~~...O.s   .i...s....s
        ~~....s..i.   .~~~~.DD.s.   ..~~~...O..
        ~~~.....O.s   ..~~..DD...   .~~~~..s..s
        DD..DD..DD.   H...i..O.z.   DD.O.z.DDDD
    """),
    Device.STACK: _side_by_side("""
        S.S.S.S..H.   SS.SS.SS.SS   ..S.S...H.s
        S.SzSzS...s   ....z..z...   ..SzSs.....
        ...........   SS.SS.SS.SS   H......S.S.
        S.S.S.S...s   .i.....z..s   .......SzSa
        S.SzS.S..H.   DD.SS.SS...   ..DD.i.....
    """),
    Device.BREAKER: _side_by_side("""
        Z..HHH..HHH   ..H..H..H.s   .HH..DD..HH
        .....s....s   ..H.sH.sH..   .H..s..s..H
        ...HHH.XHHH   Z..........   ...Z..X....
        ......s...s   ..H.sH..H.a   .H..s..s..H
        DD.HHH..HHH   ..H..H..H..   .HH..DD..HH
    """),
    Device.RED_TAPE: _side_by_side("""
        ..x.DD.x.DD   xxx..xxx..s   .Hxxx.xxxH.
        ..x..s.x.s.   x..DD..x...   .x...s...x.
        ..H....H...   ...DD.s..X.   .x.DD.DD.xs
        ..x..s.x.i.   x..i...x.s.   .x..s..i.x.
        ..x.DD.x.DD   xxx..xxx..a   .Hxxx.xxxH.
    """),
    Device.LASER: _side_by_side("""
        !.v.H.v.DD.   H.......L.s   .v..DD..v.!
        ..........s   ..DD..DD...   .....s.....
        ........s..   !..i.s..X.s   ...H...H..s
        ..........s   ..DD..DD...   .....s.....
        ..H.^.H.DD.   H.......L.s   .H..DD..H..
    """),
    Device.MIRROR: _side_by_side(r"""
        ./...z.z.\.   ...\..H..s.   /..z..z...H
        ...HHHH....   DD....H....   ..HHH.DD...
        .....iH..s.   .....iH..X.   ...i......s
        ...HHHH....   ..HH.......   ..HHH.DD...
        .\...z.z./.   ...\.z..z./   \..z..z.../
    """),
    Device.SEARCHLIGHT: _side_by_side("""
        *.HHH...HHH   *..H..s..H.   *DD...HH.s.
        ....H.s...a   ...H.....H.   ...s..H....
        ......s....   .s...DD...s   HH......s..
        HHH.....H.s   ...H..s..H.   aH..i...HH.
        ..i..DD.H..   DD.H.....Ha   ......s..H.
    """),
}
"""By mechanic, with plain offices under None."""

_ARENAS = _side_by_side(r"""
    .................   ..H...........H..   .................   ..H...........H..   ..H..SS...SS..H..
    ...H.........H...   .................   ...H.........H...   .....O.....O.....   .................
    .................   .....<<<<{{<.....   .....T.....T.....   .......~~~.......   .................
    .................   .....<<<<{{<.....   .................   .......~~........   ...S.........S...
    .c......B......c.   .!......B......!.   ........B........   ........B........   ...S....B....S...
    .................   .....>}}>>>>.....   .................   .........~~......   .................
    .................   .....>}}>>>>.....   .....T.....T.....   ........~~~......   .................
    ...H.........H...   .................   ...H.........H...   .....O.....O.....   .....SS...SS.....
    ........c........   ..H...........H..   DD.............DD   ..H...........H..   ..H...........H..
""") + _side_by_side(r"""
    Z................   .................   ..H...v....H..H..   ..H...........H..   *................
    ....H.......H....   ..H...........H..   .................   .................   ...HH.......HH...
    ....H.......H....   .....xxx.xxx.....   ..H............L.   .................   .................
    .................   .....x.....x.....   .................   .................   .................
    ........B........   .....x..B..x.....   ........B........   ../.....B.....\..   ........B........
    .................   .....x.....x.....   .................   .................   .................
    ....H.......H....   .................   ..H............L.   .................   .................
    ....H.......H....   ..H...........H..   .................   H...............H   ...HH.......HH...
    ................Z   DD.DD.......DD.DD   ..H...H....^..H..   ..\...../...../..   .................
""")
ARENA_PATTERNS: Mapping[Device, Pattern] = dict(zip(filter(None, HALL_PATTERNS), _ARENAS, strict=True))
"""In the same order as the halls'."""

from itertools import pairwise

from hypothesis import assume, given
from hypothesis import strategies as st

from triplebill.engine.space.grid import EVERYTHING, Grid, cell_at, centre
from triplebill.engine.space.paths import distances, route

SIZE = 7
grids = st.lists(st.sampled_from([0, 0, 0, EVERYTHING]), min_size=SIZE**2, max_size=SIZE**2).map(
    lambda cells: Grid(SIZE, SIZE, bytearray(cells))
)
cells = st.tuples(st.integers(0, SIZE - 1), st.integers(0, SIZE - 1))
moves = st.tuples(st.floats(-200, 200), st.floats(-200, 200))


@given(grids, cells, st.lists(moves, max_size=8), st.integers(8, 19))
def test_no_push_leaves_a_body_in_a_wall_or_beyond_one(grid, start, pushes, radius):
    grid.put(start, 0)
    x, y = centre(start)
    for push in pushes:
        x, y = grid.slide(x, y, radius, *push)
        assert grid.fits(x, y, radius) and cell_at(x, y) in distances(grid, [start])


@given(grids, cells, cells)
def test_a_clear_line_touches_no_wall_and_joins_only_connected_cells(grid, start, end):
    (x, y), (to_x, to_y) = centre(start), centre(end)
    assume(grid.clear(x, y, to_x + 0.3, to_y + 0.7))
    assert end in distances(grid, [start])
    along = [(x + (to_x + 0.3 - x) * step / 101, y + (to_y + 0.7 - y) * step / 101) for step in range(102)]
    assert not any(grid.stops(*cell_at(*point)) for point in along)


@given(grids, cells, cells)
def test_a_route_is_found_exactly_when_there_is_one_and_cuts_no_corner(grid, start, goal):
    grid.put(start, 0)
    field = distances(grid, [start])
    way = [start, *route(grid, start, goal)]
    assert (way[-1] == goal) == (goal in field)
    for (column, row), (to_column, to_row) in pairwise(way):
        assert not (grid.stops(to_column, to_row) or grid.stops(column, to_row) or grid.stops(to_column, row))

from tests.games.post_office.scenes import a, tile_map
from tests.looking import sprites_in, words_in
from triplebill.engine.draw.commands import Line
from triplebill.engine.space.grid import centre
from triplebill.games.post_office.content.bodies import BodyKind


def test_a_route_is_drawn_as_a_line_with_its_name(designer):
    cells = [(2, 1), (6, 1), (6, 2)]
    key = {"p": a(BodyKind.SOLDIER, order="patrol", route="rounds")}
    designer.state.buffer.start_over(
        tile_map(
            "##############\n#@p     B E  #\n#            #\n##############",
            key=key,
            routes={"rounds": cells},
        )
    )
    frame = designer.wait()
    lines = [command.points for command in frame.commands if isinstance(command, Line)]
    assert [designer.state.camera.to_screen(centre(cell)) for cell in cells] in lines
    assert "rounds" in words_in(frame) and "editor-fault" not in dict(sprites_in(frame))

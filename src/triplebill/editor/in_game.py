"""The editor inside Before The Sun Comes Up: F2 opens the room, and F2 plays on in it."""

from pathlib import Path

from triplebill.editor import questions
from triplebill.editor.desk import Desk
from triplebill.editor.filing.document import new_document, open_document
from triplebill.editor.filing.recovery import Recovery, left_behind
from triplebill.editor.kits.rooms import ROOMS
from triplebill.editor.screen import Editor
from triplebill.editor.ui.dialog import Answer, Dialog
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels import game_data
from triplebill.engine.run import AnyRun
from triplebill.games.before_the_sun.houses import files
from triplebill.games.before_the_sun.houses.reading import plan_of
from triplebill.games.before_the_sun.rules.rebuilding import layout_with, rebuild_room
from triplebill.games.before_the_sun.rules.world import World
from triplebill.shell.app import App
from triplebill.shell.playing import Playing


class RoomEditing:
    """Keeps each opened room, so that its unsaved work and its history last from one F2 to the next."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._desks: dict[str, Desk] = {}
        app.unsaved_work = self._unsaved

    def _unsaved(self) -> Editor | None:
        return next((Editor(desk) for desk in self._desks.values() if desk.document.unsaved), None)

    def open(self, playing: Playing) -> None:
        """From the street, it opens the first room of the next house. In any other game it does nothing."""
        world = playing.run.world
        if not isinstance(world, World):
            return
        index = world.dan.room if world.indoors else 0
        name = world.target.rooms[index].plan.name
        desk = self._desks.get(name)
        if not desk or (desk.document.stale and not desk.document.unsaved):
            desk = self._desks[name] = self._new_desk(playing.run, name)
        desk.leave = lambda: self._play_on(desk, playing, index)
        self._app.show(Editor(desk), fade=False)

    def _new_desk(self, run: AnyRun, name: str) -> Desk:
        try:
            document = open_document(_file_of(run, name))
        except BadInputError as error:
            desk = Desk(self._app, Recovery(new_document(ROOMS)))
            words = f"{error}\nHere is a bare room instead."
            desk.ask(Dialog("Not opened", words, [Answer("OK", lambda: None)]))
            return desk
        desk = Desk(self._app, Recovery(document))
        copies = [each for each in left_behind() if each.document.path == document.path]
        questions.offer_recovery(desk, copies)
        return desk

    def _play_on(self, desk: Desk, playing: Playing, index: int) -> None:
        run, document = playing.run, desk.document
        world: World = run.world
        old = world.target.rooms[index].plan

        def resume() -> None:
            self._app.show(playing, fade=False)

        try:
            if faults := ROOMS.faults(desk.bench.level):
                raise BadInputError(faults[0].words)
            plan = plan_of(desk.bench.level, document.path.stem.lower() if document.path else old.name)
            if len(layout_with(world.target, index, plan).depths()) < len(world.target.rooms):
                raise BadInputError("this house needs a door that has been taken away")
            library = files.load_rooms()[1]
        except BadInputError as error:
            answers = [Answer("Keep editing", lambda: None), Answer("Play on in the old room", resume)]
            desk.ask(Dialog("This room cannot be played yet", f"The trouble: {error}.", answers))
            return
        if plan != old:
            rebuild_room(world, index, plan)
            playing.restage()
        run.edited |= plan != old or library != world.library
        world.library = library
        self._desks = {name: each for name, each in self._desks.items() if each is not desk}
        self._desks[plan.name] = desk  # Saving it may have changed its name.
        resume()


def _file_of(run: AnyRun, name: str) -> Path:
    folder, rooms = game_data(files.NAME, files.LEVELS, ROOMS.tilesets)
    played = [run.setup.level] if isinstance(run.setup.level, Path) else []
    named = (path for path in [*played, *rooms] if path.stem.lower() == name.lower())
    return next(named, folder / f"{name}.tmj")

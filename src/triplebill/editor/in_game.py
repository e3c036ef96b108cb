"""The editor inside a game: F2 opens the level that the player is in, and F2 plays on in it."""

from pathlib import Path

from triplebill.editor import questions
from triplebill.editor.files.disk import DiskStore
from triplebill.editor.files.document import new_map, open_document
from triplebill.editor.files.recovery import Recovery, recoverable
from triplebill.editor.screen import Editor
from triplebill.editor.state import EditorState
from triplebill.editor.ui.dialog import Answer, Dialog
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.shell.app import App
from triplebill.shell.screens.playing import Playing


class InGameEditing:
    """Keeps each opened level, so that its unsaved work and its history last from one F2 to the next."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._store = DiskStore()
        self._states: dict[str, EditorState] = {}
        app.unsaved_work = self._unsaved

    def _unsaved(self) -> Editor | None:
        return next((Editor(state) for state in self._states.values() if state.document.unsaved), None)

    def open(self, playing: Playing) -> None:
        """In a game that cannot be edited in play, it does nothing."""
        run, spec = playing.run, playing.run.game.levels
        if not spec or not spec.live:
            return
        if run.game.campaign:
            raise BadInputError(
                "A campaign's rooms are edited by opening its file or its link in the editor."
            )
        path = spec.live.file_of(run.world, run.setup)
        state = self._states.get(name := path.stem.lower())
        if not state or (state.document.stale and not state.document.unsaved):
            state = self._states[name] = self._new_state(spec, path)
        state.leave = lambda: self._play_on(state, playing)
        self._app.show(Editor(state), fade=False)

    def _new_state(self, spec: AnyLevelSpec, path: Path) -> EditorState:
        try:
            document = open_document(self._store, path)
        except BadInputError as error:
            state = EditorState(self._app, Recovery(new_map(self._store, spec)))
            words = f"{error}\nHere is a bare {spec.noun} instead."
            state.ask(Dialog("Not opened", words, [Answer("OK", lambda: None)]))
            return state
        state = EditorState(self._app, Recovery(document))
        copies = [each for each in recoverable(self._store) if each.document.path == document.path]
        questions.offer_recovery(state, copies)
        return state

    def _play_on(self, state: EditorState, playing: Playing) -> None:
        run, spec, level = playing.run, state.spec, state.buffer.level
        name = state.document.path.stem.lower() if state.document.path else None

        def resume() -> None:
            self._app.show(playing, fade=False)

        try:
            if faults := [fault for fault in spec.format.faults(level) if not fault.runs]:
                raise BadInputError(faults[0].words)
            changed = spec.live and spec.live.apply(run.world, level, name)
        except BadInputError as error:
            answers = [
                Answer("Keep editing", lambda: None),
                Answer(f"Play on in the old {spec.noun}", resume),
            ]
            state.ask(Dialog(f"This {spec.noun} cannot be played yet", f"The trouble: {error}.", answers))
            return
        if changed:
            run.mark_edited()
            playing.session.reset_view()
        if name:  # Saving it may have changed its name.
            self._states = {key: each for key, each in self._states.items() if each is not state} | {
                name: state
            }
        resume()

"""The editor as a tool of its own."""

from pathlib import Path

from triplebill.editor import questions
from triplebill.editor.files.document import new_map, open_document
from triplebill.editor.files.recovery import Recovery, recoverable
from triplebill.editor.files.store import LevelStore
from triplebill.editor.screen import Editor
from triplebill.editor.state import EditorState
from triplebill.shell.app import App
from triplebill.shell.catalogue import LEVEL_SPECS


def open_builder(app: App, store: LevelStore, path: Path | None = None) -> Editor:
    """Shows what is in a file, or else a new level for the first game that has any."""
    first = next(iter(LEVEL_SPECS.values()))
    state = EditorState(app, Recovery(open_document(store, path) if path else new_map(store, first)))
    if not path:
        drafts = " O opens your drafts." if store.drafts() else ""
        state.say(
            f"A bare {first.noun}. Paint on it, or press G for a random one, or N for something else.{drafts}"
        )
    questions.offer_recovery(state, list(recoverable(store)))
    editor = Editor(state)
    app.show(editor, fade=False)
    return editor

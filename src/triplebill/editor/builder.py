"""The editor as a tool of its own."""

from pathlib import Path

from triplebill.editor import questions
from triplebill.editor.files.document import new_document, open_document
from triplebill.editor.files.recovery import Recovery, recoverable
from triplebill.editor.screen import Editor
from triplebill.editor.state import EditorState
from triplebill.shell.app import App
from triplebill.shell.catalogue import LEVEL_SPECS


def open_builder(app: App, path: Path | None) -> Editor:
    """Shows the level in a file, or else a new one for the first game that has levels."""
    first = next(iter(LEVEL_SPECS.values()))
    state = EditorState(app, Recovery(open_document(path) if path else new_document(first)))
    if not path:
        state.say(f"A bare {first.noun}. Paint on it, press G for a random one, or Ctrl+O to open a level.")
    questions.offer_recovery(state, list(recoverable()))
    editor = Editor(state)
    app.show(editor, fade=False)
    return editor

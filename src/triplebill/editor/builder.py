"""The editor as a tool of its own."""

from pathlib import Path

from triplebill.editor import questions
from triplebill.editor.desk import Desk
from triplebill.editor.filing.document import new_document, open_document
from triplebill.editor.filing.recovery import Recovery, left_behind
from triplebill.editor.kits.floors import FLOORS
from triplebill.editor.screen import Editor
from triplebill.shell.app import App


def open_builder(app: App, path: Path | None) -> Editor:
    """Shows the level in a file, or else a new floor."""
    desk = Desk(app, Recovery(open_document(path) if path else new_document(FLOORS)))
    if not path:
        desk.say("A bare floor. Paint on it, press G for a random one, or Ctrl+O to open a level.")
    questions.offer_recovery(desk, list(left_behind()))
    editor = Editor(desk)
    app.show(editor, fade=False)
    return editor

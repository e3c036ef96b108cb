"""What the editor does with a file or a link that is dropped on it, chosen or pasted."""

from pathlib import Path

from triplebill.editor import questions
from triplebill.editor.files.document import Document, document_of, open_document, without_the_games_rooms
from triplebill.editor.model.boards import Card, HouseBuffer
from triplebill.editor.state import EditorState
from triplebill.editor.ui.dialog import Answer, Dialog
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.campaign import Campaign
from triplebill.engine.links import find_link
from triplebill.shell.campaigns.reading import read_data
from triplebill.shell.exchange import Arrival, ArrivedFile


def receive(state: EditorState, arrival: Arrival) -> None:
    """A level that belongs on the open board joins it. Anything else is opened."""
    try:
        if state.leave:
            raise BadInputError("Other levels cannot be opened in the middle of a game.")
        document = _document(state, arrival)
        if state.on_map or document.spec is not state.spec or not state.board.accepts(document.work):
            questions.switch_to(state, document)
        else:
            _add(state, document)
    except BadInputError as error:
        state.ask(Dialog("Not opened", str(error), [Answer("OK", lambda: None)]))


def _document(state: EditorState, arrival: Arrival) -> Document:
    store = state.document.store
    if isinstance(arrival, ArrivedFile):
        if arrival.path and store.has_folders:
            return open_document(store, arrival.path)
        return document_of(store, read_data(arrival.name, arrival.data), Path(arrival.name).stem)
    if not (link := find_link(arrival.text)):
        raise BadInputError("That is not one of the games' links, or it was cut off near its start.")
    return questions.document_in(store, link)


def _add(state: EditorState, document: Document) -> None:
    board, level = state.board, without_the_games_rooms(document.work)
    assert not isinstance(level, Campaign)
    card = Card(document.stem, level)
    if not (isinstance(board, HouseBuffer) and board.supply(card)):
        if (slot := board.free_slot()) is None:
            raise BadInputError("There is no free place for it.")
        board.put(slot, card)
    state.dialog = None

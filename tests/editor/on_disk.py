"""The editor's documents, as the desktop keeps them."""

from triplebill.editor.files import document, recovery
from triplebill.editor.files.disk import DiskStore


def open_document(path):
    return document.open_document(DiskStore(), path)


def new_document(spec):
    return document.new_map(DiskStore(), spec)


def recoverable():
    return recovery.recoverable(DiskStore())


def drafts_folder():
    return DiskStore().drafts_folder

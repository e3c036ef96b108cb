"""Who is playing here."""

import secrets

from msgspec import Struct

from triplebill.engine.records.stats import Initials
from triplebill.shell.saves.store import SaveStore, first_format


class Profile(Struct):
    initials: Initials = ""
    origin: str = ""
    """Tells this folder or browser from any other, so that totals can be merged without counting twice."""


PROFILE_NAME, PROFILE_CODEC = "profile", first_format(Profile)


class StoredProfile:
    def __init__(self, store: SaveStore) -> None:
        self._store = store

    @property
    def initials(self) -> str:
        return self._load().initials

    @initials.setter
    def initials(self, initials: str) -> None:
        self._store.save(PROFILE_NAME, PROFILE_CODEC, Profile(initials, self._load().origin))

    def origin(self) -> str:
        """It is made when it is first needed."""
        profile = self._load()
        if not profile.origin:
            profile.origin = secrets.token_hex(6)
            self._store.save(PROFILE_NAME, PROFILE_CODEC, profile)
        return profile.origin

    def _load(self) -> Profile:
        return self._store.load(PROFILE_NAME, PROFILE_CODEC) or Profile()

"""Menu sounds, kept until the next frame even if the screen changes first."""


class MenuSounds:
    def __init__(self) -> None:
        self._names: list[str] = []

    def play(self, name: str) -> None:
        self._names.append(name)

    def take(self) -> list[str]:
        names, self._names = self._names, []
        return names

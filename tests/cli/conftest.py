import pytest

from triplebill.cli import main


@pytest.fixture
def command(capsys, tmp_path, monkeypatch, atlas):
    monkeypatch.chdir(tmp_path)
    return lambda line: (main(line.split()), *capsys.readouterr())

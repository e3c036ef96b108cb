import re
from pathlib import Path

import pytest

import triplebill

SHEETS = sorted(Path(triplebill.__file__).parent.glob("**/art/*.svg"))


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: f"{sheet.parent.parent.name}/{sheet.name}")
def test_art_has_one_element_to_a_line(sheet):
    lines = sheet.read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if len(re.findall("<[a-z]", line)) > 1] == []

def test_an_accent_typed_apart_from_its_letter_is_printed_on_it_and_an_unknown_letter_is_a_question(atlas):
    assert atlas.measured("Cafe\u0301 \u6ce2") == atlas.measured("Caf\u00e9 ?")
    assert atlas.measured("Cafe\u0301")[0] == "Caf\u00e9"

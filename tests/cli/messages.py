def assert_one_plain_message(result, naming):
    status, out, err = result
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("triplebill: ") and naming in err

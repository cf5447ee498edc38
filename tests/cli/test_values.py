import pytest

from tenuto import InvalidError
from tenuto.cli.terminal import safe
from tenuto.cli.values import read_data, read_input


@pytest.mark.parametrize(
    ("typed", "value"), [("17", "17"), ("no", "no"), ("", ""), (' {"a": [1]}', {"a": [1]}), ("[]", [])]
)
def test_input_is_text_unless_it_starts_as_json(typed, value):
    assert read_input(typed) == value


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("é 1.JSON", '{"a":\n"é"}', {"a": "é"}),
        ("a.yml", "a: no\nb: 2\n", {"a": "no", "b": 2}),
        ("a.txt", "{é\nb", "{é\nb"),
    ],
)
def test_a_file_is_read_by_its_extension(tmp_path, name, text, value):
    (tmp_path / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert read_input(f"@{tmp_path / name}") == read_data(f"@{tmp_path / name}") == value


@pytest.mark.parametrize(
    "typed",
    ["{id: 1}", "[urgent] help", '{"a": 1, "a": 2}', "[NaN]", "[" * 5000, '["\udcff"]', "@", "@gone.json"],
)
def test_wrong_input_is_refused(typed):
    with pytest.raises(InvalidError) as caught:
        read_input(typed)
    assert caught.value.code == "invalid_input"


def test_data_is_always_json():
    assert (read_data("17"), read_data('"a"'), read_data(None)) == (17, "a", None)
    with pytest.raises(InvalidError, match="--data must be JSON"):
        read_data("text")


def test_controls_are_spelt_out_and_other_text_is_kept():
    assert safe("\x1b[2J\x07\r\x9b\u202e\ud800") == r"\x1b[2J\x07\r\x9b\u202e\ud800"
    assert safe("é\t日本 👩‍💻\r\n[b]") == "é\t日本 👩‍💻\n[b]"

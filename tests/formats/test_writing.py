from hypothesis import example, given
from typed_battles import TEXT

from powderhorn.formats.text.reading import parse_documents
from powderhorn.formats.text.writing import yaml_text


@given(TEXT)
@example("?")
def test_a_text_is_read_back_as_it_was_wherever_it_stands(text):
    text = text.replace("\xa0", " ").replace("\u2028", "\n").replace("\u2029", "\n")  # as a file is read
    data = {"name": text, "sides": [{"id": "red", "briefing": {"en": text}, "units": [{"id": text}]}], "turns": 1}
    assert parse_documents(yaml_text(data), "")[0].data == data


def test_small_things_take_a_line_each():
    data = {"table": [48.0, 36.5], "terrain": [{"kind": "wall", "line": [[1, 2], [3, 4]]}]}
    assert yaml_text(data) == "table: [48, 36.5]\nterrain:\n  - {kind: wall, line: [[1, 2], [3, 4]]}\n"

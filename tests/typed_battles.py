"""A Hypothesis strategy for scenario files: random tables, with texts and comments that YAML finds awkward."""

import io
import json
from pathlib import Path

from fuzz_tables import random_data
from hypothesis import HealthCheck, Phase, assume, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from powderhorn.api import FileError
from powderhorn.formats.scenario.loading import normal_form, scenario_from
from powderhorn.formats.text.reading import parse_documents

EVERYTHING = (Path(__file__).parent / "formats" / "samples" / "everything.yaml").read_text(encoding="utf-8")
AWKWARD = [
    "yes",
    "null",
    "~",
    "7.10",
    "1,5",
    '12"',
    "a: b",
    "a #b",
    "- c",
    "*d",
    "<<",
    "'",
    "\\n",
    "---",
    "да",
    "🙂",
    "?",
]
PARTS = st.sampled_from([*AWKWARD, " ", "  ", "\n", "\n\n", "\n  ", "\t", "word " * 30])
LETTERS = st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn"]), max_size=8)
TEXT = st.lists(PARTS | LETTERS, max_size=6).map("".join)
TEXTS = TEXT | st.fixed_dictionaries({"en": TEXT, "ru": TEXT})
# To shrink a failure would take minutes.
QUICK = settings(max_examples=20, suppress_health_check=list(HealthCheck), phases=[Phase.generate])


def meaning(text):
    return normal_form(scenario_from(parse_documents(text, "")[0]))


@st.composite
def battle_files(draw):
    everything = draw(st.integers(0, 4)) == 0
    data = (
        parse_documents(EVERYTHING, "")[0].data if everything else random_data(draw(st.randoms(use_true_random=True)))
    )
    for thing in [data, *data["sides"], *data["buildings"][:1], *data["terrain"][:1], data["sides"][0]["units"][0]]:
        thing |= draw(st.fixed_dictionaries({}, optional={"name": TEXTS}))
    data["sides"][0]["briefing"] = draw(TEXTS)
    text = json.dumps(data, ensure_ascii=draw(st.booleans()), indent=1)
    if draw(st.booleans()):
        yaml, written = YAML(typ="safe", pure=True), io.StringIO()
        yaml.dump(data, written)
        text = written.getvalue()
    rows = text.split("\n")
    for row in draw(st.lists(st.integers(0, len(rows)), max_size=4)):
        rows.insert(row, f"# note {row}")
    text = "\n".join(rows)
    try:
        meaning(text)
    except FileError:  # say, a gun inside a wall
        assume(False)
    return text

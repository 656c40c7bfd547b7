import re
from pathlib import Path

from powderhorn.formats.rulebook.tables import OPTION_CHOICES
from powderhorn.model.rulebook import RULE_IDS
from powderhorn.wording.manual import rule_titles, unclear_markdown

PAGE = (Path(__file__).parents[2] / "docs" / "unclear.md").read_text(encoding="utf-8")


def test_the_game_shows_the_same_page_as_the_docs():
    assert unclear_markdown() == PAGE, "copy docs/unclear.md to src/powderhorn/data/manual/unclear.en.md"


def test_the_page_names_real_rules_and_every_option_with_two_readings():
    named = re.findall(r"^(?:- \*\*|\| )(\d+\.\d+)", PAGE, re.MULTILINE)
    assert {"7.4", "9.6"} <= set(named) <= set(RULE_IDS)
    assert [name for name, choices in OPTION_CHOICES.items() if f"`{name}: {choices[1]}`" not in PAGE] == []


def test_the_manual_has_the_rules_that_the_drills_must_cite():
    assert list(rule_titles()) == RULE_IDS

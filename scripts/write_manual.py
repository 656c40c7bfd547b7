"""Writes docs/rules.md from the manual's template and the rulebook's data. Run it after changing either."""

from pathlib import Path

from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.formats.text.saving import save_text
from powderhorn.wording.manual import rules_markdown

TARGET = Path(__file__).parent.parent / "docs" / "rules.md"
NOTICE = "<!-- Written by scripts/write_manual.py from src/powderhorn/data/manual/rules.en.md. Edit that file. -->\n\n"

if __name__ == "__main__":
    save_text(TARGET, NOTICE + rules_markdown(bundled_tables()))

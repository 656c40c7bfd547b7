"""The manual's rule numbers, made into links for the pages that show it."""

import re

from powderhorn.model.rulebook import RULE_IDS
from powderhorn.wording.language import _

_NUMBER = re.compile(r"(?<![\d.])\d+\.\d+(?![\d″%]|\.\d)")  # with an inch mark it is a distance


def cross_linked(markdown: str, rules_page: str = "") -> str:
    """Every mention of a rule leads to it, and its heading to its examples."""
    examples = _("examples")

    def link(number: re.Match[str]) -> str:
        return f"[{number[0]}]({rules_page}#{number[0]})" if number[0] in RULE_IDS else number[0]

    def linked(line: str) -> str:
        if not line.startswith("#"):
            return _NUMBER.sub(link, line)
        rule = line.split()[1]
        return f"{line} [{examples}](/examples#{rule})" if rule in RULE_IDS else line

    return "\n".join(map(linked, markdown.split("\n")))

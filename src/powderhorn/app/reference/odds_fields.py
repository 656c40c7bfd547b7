"""One field of the odds page's form, and reading what it holds."""

from dataclasses import dataclass, field
from typing import Literal

from powderhorn.app.reference.odds_setting import Values
from powderhorn.formats.forms import read_flag, read_number, read_whole
from powderhorn.formats.rulebook.words import meaning, plain
from powderhorn.wording.language import _, digits, listed
from powderhorn.wording.terms import TERMS, term


@dataclass(frozen=True)
class OddsOption:
    """To choose it `fills` other fields, which can then be changed."""

    value: str
    name: str
    group: str = ""
    fills: Values = field(default_factory=dict)


@dataclass
class OddsField:
    """It may be left empty only if it has a `blank`, which it then shows, to say what that means."""

    kind: Literal["choice", "whole", "number", "tick"]
    key: str
    label: str
    options: list[OddsOption] = field(default_factory=list)
    blank: str = ""
    least: int = 1
    most: int = 0
    of: str = ""  # the label of the unit that it belongs to
    value: str = ""
    problem: str = ""

    def take(self, typed: str) -> None:
        """The value is put as the form can show it, so that the answer is to what the form shows."""
        self.value, name = typed.strip(), ": ".join(filter(None, [self.of, self.label.removesuffix(".")]))
        try:
            if self.value:
                self.value = self._read(self.value)
            elif self.kind != "tick" and not self.blank:
                self.problem = _("Fill in “{field}”.", field=name)
        except ValueError as cause:
            self.problem = _("“{field}” {cause}.", field=name, cause=cause)

    def _read(self, typed: str) -> str:
        if self.kind == "tick":
            return "yes" * read_flag(typed)
        if self.kind != "choice":
            return digits((read_whole if self.kind == "whole" else read_number)(typed, self.least, self.most), 15)
        offered = [option.value for option in self.options]
        word = typed if typed in offered else meaning(plain(typed), offered)
        if word not in offered:  # an address may name more than the list offers
            words = [each.strip() for each in word.split(",")]
            name = listed([term("trait" if each in TERMS["trait"] else "weapon", each) for each in words])
            self.options = [*self.options, OddsOption(word, name)]
        return word

    @property
    def fills(self) -> Values:
        return next((option.fills for option in self.options if option.value == self.value), {})

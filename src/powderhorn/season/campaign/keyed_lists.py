"""A campaign's sides, battles, endings and places may be written by their ids, as a scenario's places are."""

from typing import Any

from powderhorn.formats.forms import Form
from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.words import plain_key
from powderhorn.formats.text.reading import Document
from powderhorn.season.campaign.form import BattleForm, CampaignSideForm, EndingForm, MapPlaceForm

_LISTS: dict[tuple[str, ...], type[Form]] = {
    ("sides",): CampaignSideForm,
    ("battles",): BattleForm,
    ("endings",): EndingForm,
    ("map", "places"): MapPlaceForm,
}


def with_lists(document: Document) -> object:
    """Its data with each of those as a list. Its report learns their lines."""
    return _listed(document.data, (), document.report)


def _listed(data: object, where: Where, report: Report) -> object:
    path = tuple(plain_key(str(step)) for step in where)
    if not isinstance(data, dict):
        return data
    if path in ((), ("map",)):
        return {key: _listed(value, (*where, key), report) for key, value in data.items()}
    if path not in _LISTS or not _is_by_id(data, _LISTS[path]):
        return data
    places = {str(key): i for i, key in enumerate(data)}
    for typed, line in list(report.lines.items()):
        if typed[: len(where)] == where and len(typed) > len(where) and str(typed[len(where)]) in places:
            report.lines[(*where, places[str(typed[len(where)])], *typed[len(where) + 1 :])] = line
    return [{"id": key, **item} for key, item in data.items()]


def _is_by_id(data: dict[Any, Any], form: type[Form]) -> bool:
    """Or else it is one item, written without its list."""
    return all(isinstance(item, dict) and plain_key(str(key)) not in form.model_fields for key, item in data.items())

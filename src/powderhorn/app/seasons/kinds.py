"""The kinds of season, and reading one from its JSON."""

from pydantic import BaseModel

from powderhorn.season.season import Season
from powderhorn.season.tournament.tournament import Tournament

KINDS: dict[str, type[Season]] = {"tournament": Tournament}


class Heading(BaseModel):
    """What any season's file says of itself, in any format."""

    season: str
    format: int

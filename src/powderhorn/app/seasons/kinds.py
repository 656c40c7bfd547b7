"""The kinds of season."""

from powderhorn.season.campaign.campaign import Campaign
from powderhorn.season.season import Season
from powderhorn.season.tournament.tournament import Tournament

KINDS: dict[str, type[Season]] = {"tournament": Tournament, "campaign": Campaign}

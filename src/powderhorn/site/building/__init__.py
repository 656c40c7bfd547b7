"""Building the site: a folder of plain files."""

"""Making battles of your own: drafts, the table editor, the force builder and quick battles."""

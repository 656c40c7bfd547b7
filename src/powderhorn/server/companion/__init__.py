"""The companion over HTTP: its routes, its storage, and all that its page shows."""

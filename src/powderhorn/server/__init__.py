"""HTTP and SQLite."""

"""The names and stories of quick battles."""

"""Scenarios, drills and records: read, validate, write."""

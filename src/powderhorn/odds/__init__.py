"""Exact chances. Every need and every result comes from the referee's own functions in rules/needs.py."""

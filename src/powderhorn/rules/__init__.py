"""A module for each chapter. *Measuring* turns positions into facts; *resolving* (needs.py) takes only facts."""

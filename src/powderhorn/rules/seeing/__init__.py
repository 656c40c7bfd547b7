"""Sections 3 and 4: cover, sight, spotting and hidden markers."""

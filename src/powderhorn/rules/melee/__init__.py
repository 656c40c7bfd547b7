"""Section 8: charges and melee."""

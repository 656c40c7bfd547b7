"""Section 6: small arms, thrown weapons and grenades."""

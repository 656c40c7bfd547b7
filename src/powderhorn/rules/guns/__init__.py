"""Section 10: artillery and swivels."""

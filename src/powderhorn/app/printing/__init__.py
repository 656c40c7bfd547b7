"""Pages to print for a real table. docs/printing.md describes them."""

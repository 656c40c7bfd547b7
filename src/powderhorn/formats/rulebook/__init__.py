"""The rulebook as data: its tables, house rules laid over them, and its words as people type them."""

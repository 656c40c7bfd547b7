"""The game: what is awaited, checking, previewing and applying orders, and each seat's view."""

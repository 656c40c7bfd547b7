"""The application: all that a player can do, as plain typed functions. It knows no HTTP, and starts no thread."""

"""Text files: YAML and JSON to data and back, and saving a file whole."""

"""What a study has found, and the files that tell of it."""

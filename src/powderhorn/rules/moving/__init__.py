"""Section 5: moving, on land and in boats."""

"""The edition with no server: the same routes, answered by Python inside the browser."""

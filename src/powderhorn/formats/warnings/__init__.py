"""What is legal in a scenario, but probably a slip."""

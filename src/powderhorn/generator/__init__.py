"""Quick battles: a table, two forces and two objectives from a seed."""

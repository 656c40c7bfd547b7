"""The referee beside a real table. It holds no rule: it runs the referee's, and the players answer what they ask."""

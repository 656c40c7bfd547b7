"""The bookkeeping of a game on a real table. The players measure; the rules are the referee's own."""

"""The nouns: rulebook data, table, scenario, state, orders, events and dice."""

"""A folder for each chapter. The rules ask `Facts` about the table, and `MapFacts` measures the answers."""

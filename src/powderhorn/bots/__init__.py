"""Computer players. A bot is one method: it is given its seat's view, and returns an order."""

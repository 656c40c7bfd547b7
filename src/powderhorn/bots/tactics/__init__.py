"""What each order of a unit would deal, take and gain, in figures."""

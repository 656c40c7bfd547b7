"""Forces: the lists of the nations, the file of a force, and putting one into a scenario."""

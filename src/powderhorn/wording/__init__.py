"""Events, needs, refusals and problems as sentences, in each language."""

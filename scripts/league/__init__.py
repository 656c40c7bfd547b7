"""The league in which the bots' strength is measured."""

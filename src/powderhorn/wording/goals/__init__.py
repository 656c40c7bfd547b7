"""Goals, triggers, objects, side plots and events, in words."""

"""Games that are linked: result sheets, tournaments and campaigns. Nothing here is stored or sent."""

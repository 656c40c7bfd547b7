"""A battle as the browser draws it."""

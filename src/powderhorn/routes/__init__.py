"""Every address of the product and the function behind it. The server and the site each serve this one list."""

"""The laboratory in the browser, and its report as a page or a file."""

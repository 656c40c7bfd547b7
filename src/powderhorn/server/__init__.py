"""HTTP and SQLite. The pages and the browser's code are in web/."""

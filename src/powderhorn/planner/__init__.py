"""From "go there" or "man those windows" to a destination for each figure. The rules check the result."""

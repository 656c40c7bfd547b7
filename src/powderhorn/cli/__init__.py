"""The `powderhorn` command."""

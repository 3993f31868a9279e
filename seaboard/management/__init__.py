"""The `seaboard` command's subcommands, which are Django management commands."""

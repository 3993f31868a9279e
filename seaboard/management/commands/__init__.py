"""A module for each subcommand. Django names the command after its module."""

"""The tags that the reference's prose is written with."""

"""Reading what people write, and saying plainly what is wrong with it."""

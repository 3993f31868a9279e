"""Scenarios, designs, fleet lists and messages: reading, listing and describing them."""

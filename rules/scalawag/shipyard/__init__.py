"""The rules of building ships and of choosing a fleet."""

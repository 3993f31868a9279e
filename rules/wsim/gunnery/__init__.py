"""The rules of gunnery: targets, hits and damage, loading, and surrender under fire."""

"""The static files: how they are read, bundled and served."""

"""The process that serves the site: Daphne, its protocols and its event loop."""

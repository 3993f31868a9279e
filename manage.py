#!/usr/bin/env python3
"""`python manage.py X` is `seaboard X`."""

from seaboard.cli import main

if __name__ == "__main__":
    main()

"""Seaboard's command line, with the faces of some dice read from `loaded.json` in its folder.

Two tables can then share a dice key, and still differ in one hidden roll.
"""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3]))

from rules.core import dice
from seaboard.cli import main

honest_face = dice.keyed_face


def loaded_face(key, label, sides):
    faces = json.loads(Path("loaded.json").read_text())
    loaded = next((faces[part] for part in label.split("/") if part in faces), None)
    return loaded or honest_face(key, label, sides)


if __name__ == "__main__":
    dice.keyed_face = loaded_face
    main()

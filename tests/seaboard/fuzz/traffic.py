"""Socket frames and request bodies for one table on a real server."""

from itertools import count

from seaboard.tables.live import protocol
from tests.seaboard.fuzz import edge_values, messages
from tests.seaboard.fuzz.mutations import as_json, damaged
from tests.seaboard.fuzz.values import Maker

_ONLY_PREVIEWED = ("delete_table", "archive_table", "remove_seat", "relink_seat", "hand_over")
"""They would rightly take the table away from those who are to play on."""


class Traffic:
    def __init__(self, rng, gm):
        self.rng, self._table, self._ids = rng, gm.table, count()
        self._ruleset, self._pieces = gm.view["ruleset"], gm.call("/pieces")[1]["pieces"]
        self._maker = Maker(rng, messages.vocabulary_of(gm.view | {"forms": self._pieces}))

    def frame(self, view):
        if self._maker.chance(0.2):
            return self._sent(self._maker.of(protocol.Hello | protocol.Seen | protocol.Point))
        is_preview, command = self._command(view)
        return self._sent(command | {"type": "preview" if is_preview else "command"})

    def request(self, view):
        is_preview, command = self._command(view)
        path = f"/api/tables/{self._table}/{'preview' if is_preview else 'commands'}"
        return path, self._sent(command)

    def _command(self, view):
        maker, share = self._maker, self.rng.random()
        if share < 0.2 and view["ruleset"] == self._ruleset:
            command = messages.overrule(maker, view, self._pieces)
        elif share < 0.6:
            command = messages.game_command(maker, view)
        else:
            command = messages.table_command(maker, view)
        if not isinstance(command, dict):
            command = {"do": command}

        name = f"fuzz-{next(self._ids)}"
        odd = [edge_values.anything(self.rng), edge_values.spliced(self.rng, name)]
        command["id"] = self.rng.choice(odd) if maker.chance(0.15) else name
        if maker.chance(0.15):  # It is ignored, but stored with the command.
            command[self.rng.choice(edge_values.TEXTS)] = edge_values.anything(self.rng)
        return command.get("do") in _ONLY_PREVIEWED or maker.chance(0.25), command

    def _sent(self, message):
        data = as_json(message)
        return damaged(self.rng, data) if self._maker.chance(0.1) else data

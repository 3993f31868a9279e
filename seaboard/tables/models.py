"""The database's models. JSON columns are text, written and read by msgspec."""

from django.db import models
from django.utils import timezone


class StoredTable(models.Model):
    """A table's room, and the times at which it next needs the server."""

    id = models.CharField(primary_key=True, max_length=32)
    format = models.PositiveSmallIntegerField(help_text="of all the JSON that belongs to it")
    version = models.PositiveBigIntegerField(help_text="raised by every change")
    room = models.TextField()
    updated = models.DateTimeField()
    deadline = models.DateTimeField(null=True, db_index=True, help_text="its clocks' earliest")
    computer_due = models.DateTimeField(
        null=True, db_index=True, help_text="when any process may take up the computer's orders"
    )
    seconds_owed = models.PositiveIntegerField(
        default=0, db_index=True, help_text="lost to an outage, and not yet given back"
    )

    def __str__(self) -> str:
        return self.id


class Heartbeat(models.Model):
    """When any process was last known to be running. There is one row, while any clock runs."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"running at {self.at}"


class StoredScene(models.Model):
    """One scene of a table, with its scenario, its dice keys and its latest state."""

    table = models.ForeignKey(StoredTable, models.CASCADE, related_name="scenes")
    number = models.PositiveIntegerField()
    ruleset = models.CharField(max_length=32)
    title = models.TextField()
    status = models.CharField(max_length=16)
    turn = models.PositiveIntegerField()
    practice = models.BooleanField()
    dice_key = models.CharField(max_length=64)
    spent_keys = models.TextField(default="", help_text="one for each rewind, between spaces")
    key_notes = models.TextField(default="{}")
    scenario = models.TextField()
    options = models.TextField()
    state = models.TextField()
    parts = models.TextField(default="{}", help_text="the digest of each field stored apart")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="scene_number")]

    def __str__(self) -> str:
        return f"{self.table_id} scene {self.number}"


class Snapshot(models.Model):
    """A scene's state as a turn began, either whole or as a patch to an earlier snapshot's."""

    table = models.ForeignKey(StoredTable, models.CASCADE, db_index=False)
    version = models.PositiveBigIntegerField()
    scene = models.PositiveIntegerField()
    turn = models.PositiveIntegerField()
    state = models.TextField()
    parts = models.TextField(default="{}")
    resumed = models.BooleanField(default=False, help_text="mid-turn, after a battle")
    base = models.PositiveBigIntegerField(null=True, help_text="the version that `state` patches")

    class Meta:
        indexes = [
            models.Index(fields=["table", "scene", "turn", "version"], name="snapshot_of_turn"),
            models.Index(fields=["table", "version"], name="snapshot_in_order"),
        ]

    def __str__(self) -> str:
        return f"{self.table_id} scene {self.scene} turn {self.turn}"


class StoredPart(models.Model):
    """A large field of a state, such as a map, kept once however many states hold it."""

    table = models.ForeignKey(StoredTable, models.CASCADE, db_index=False)
    digest = models.CharField(max_length=64)
    body = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "digest"], name="part_once")]

    def __str__(self) -> str:
        return f"{self.table_id} part {self.digest}"


class StoredCommand(models.Model):
    """An accepted command, kept so that a repeat of it does not act again."""

    table = models.ForeignKey(StoredTable, models.CASCADE, db_index=False)
    version = models.PositiveBigIntegerField()
    seat = models.PositiveIntegerField()
    key = models.CharField(max_length=200, help_text="the id that its sender chose")
    body = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "seat", "key"], name="acts_once")]

    def __str__(self) -> str:
        return f"{self.table_id} version {self.version}"


class LogEntry(models.Model):
    """One entry in one audience's log.

    Each audience has a log of its own, so reading one needs no filter that could leak.
    """

    table = models.ForeignKey(StoredTable, models.CASCADE, db_index=False)
    version = models.PositiveBigIntegerField()
    audience = models.CharField(max_length=40)
    position = models.PositiveIntegerField()
    body = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "audience", "position"], name="log_position")
        ]
        indexes = [models.Index(fields=["table", "audience", "version"], name="log_of_turn")]

    def __str__(self) -> str:
        return f"{self.table_id} {self.audience} {self.position}"


class StoredSeat(models.Model):
    """A seat's token. Its name and role are those that it joined with."""

    table = models.ForeignKey(StoredTable, models.CASCADE)
    number = models.PositiveIntegerField()
    token = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=40)
    role = models.CharField(max_length=16)
    relinks = models.PositiveIntegerField(db_default=0, help_text="tokens that it had before")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="seat_number")]

    def __str__(self) -> str:
        return f"{self.table_id} seat {self.number}"


class Invite(models.Model):
    """The code that lets anyone join a table in one role."""

    code = models.CharField(primary_key=True, max_length=64)
    table = models.ForeignKey(StoredTable, models.CASCADE)
    role = models.CharField(max_length=16)

    def __str__(self) -> str:
        return f"{self.table_id} {self.role} invite"


class Holding(models.Model):
    """A record that a browser, known by its cookie, holds a seat."""

    browser = models.CharField(max_length=64)
    seat = models.ForeignKey(StoredSeat, models.CASCADE)
    is_due = models.BooleanField(db_default=False, help_text="whether it is the seat's turn")
    active = models.DateTimeField(default=timezone.now, help_text="when its seat last had news")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["browser", "seat"], name="held_once")]
        indexes = [models.Index(fields=["browser", "is_due", "active", "id"], name="my_tables")]

    def __str__(self) -> str:
        return f"{self.seat} held"

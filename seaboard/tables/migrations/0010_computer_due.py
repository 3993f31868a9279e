"""Stores when the computer is due apart from the clocks' deadline."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def split_deadlines(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Copy each deadline to the new column, since it used to say when the computer was due too."""
    tables = apps.get_model("tables", "StoredTable").objects.using(schema_editor.connection.alias)
    due = tables.filter(deadline__isnull=False)
    due.update(computer_due=models.F("deadline"))
    due.filter(room__contains='"countdowns":{}').update(deadline=None)


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0009_relinks"),
    ]

    operations = [
        migrations.AddField(
            model_name="storedtable",
            name="computer_due",
            field=models.DateTimeField(
                db_index=True,
                help_text="when any process may take up the computer's orders",
                null=True,
            ),
        ),
        migrations.RunPython(split_deadlines, migrations.RunPython.noop),
    ]

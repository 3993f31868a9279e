"""Adds what patched snapshots and the order of "My tables" need, and drops two spare indexes."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0010_computer_due"),
    ]

    operations = [
        migrations.AddField(
            model_name="holding",
            name="active",
            field=models.DateTimeField(
                default=django.utils.timezone.now, help_text="when its seat last had news"
            ),
        ),
        migrations.AddField(
            model_name="holding",
            name="is_due",
            field=models.BooleanField(db_default=False, help_text="whether it is the seat's turn"),
        ),
        migrations.AddField(
            model_name="snapshot",
            name="base",
            field=models.PositiveBigIntegerField(
                help_text="the version that `state` patches", null=True
            ),
        ),
        migrations.AlterField(
            model_name="snapshot",
            name="table",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, to="tables.storedtable"
            ),
        ),
        migrations.AlterField(
            model_name="storedcommand",
            name="table",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, to="tables.storedtable"
            ),
        ),
        migrations.AddIndex(
            model_name="holding",
            index=models.Index(fields=["browser", "is_due", "active", "id"], name="my_tables"),
        ),
    ]

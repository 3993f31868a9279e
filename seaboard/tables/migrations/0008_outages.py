"""Adds the heartbeat, and the time that a table is owed after an outage."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0007_public_spectators_log"),
    ]

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="storedtable",
            name="seconds_owed",
            field=models.PositiveIntegerField(
                db_index=True, default=0, help_text="lost to an outage, and not yet given back"
            ),
        ),
    ]

"""Lets a snapshot be a patch, and keeps the order of "My tables" beside each holding."""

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
                default=django.utils.timezone.now, help_text="when it last saw play move on"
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
        migrations.AddIndex(
            model_name="holding",
            index=models.Index(fields=["browser", "is_due", "active", "id"], name="my_tables"),
        ),
    ]

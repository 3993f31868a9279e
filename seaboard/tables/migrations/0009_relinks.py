"""Counts the links that each seat has had."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0008_outages"),
    ]

    operations = [
        migrations.AddField(
            model_name="storedseat",
            name="relinks",
            field=models.PositiveIntegerField(db_default=0, help_text="tokens that it had before"),
        ),
    ]

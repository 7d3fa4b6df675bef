"""In plain SQL, since Django would remake the table on SQLite, which the triggers of both logs do not allow."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("teams", "0003_append_only")]
    operations = [
        migrations.RunSQL(
            "ALTER TABLE teams_project ADD COLUMN log_bytes bigint NOT NULL DEFAULT 0",
            "ALTER TABLE teams_project DROP COLUMN log_bytes",
            [migrations.AddField("project", "log_bytes", models.BigIntegerField(default=0))],
        )
    ]

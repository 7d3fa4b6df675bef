from django.db import migrations, models

_COUNT = (
    "UPDATE teams_project SET log_bytes = (SELECT coalesce(sum(length(body)), 0) FROM store_event WHERE project_id = teams_project.id)",
    "INSERT INTO store_quota (project_id, image_bytes) SELECT project_id, sum(size) FROM store_upload GROUP BY project_id",
)


class Migration(migrations.Migration):
    dependencies = [("store", "0003_event_name"), ("teams", "0004_log_bytes")]
    operations = [
        migrations.CreateModel(
            name="Quota",
            fields=[
                (
                    "project",
                    models.OneToOneField(
                        on_delete=models.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="teams.project",
                    ),
                ),
                ("image_bytes", models.BigIntegerField(default=0)),
                ("limit_bytes", models.BigIntegerField(null=True)),
            ],
        ),
        migrations.RunSQL(_COUNT, migrations.RunSQL.noop),
    ]

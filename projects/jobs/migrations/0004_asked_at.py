from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    dependencies = [("jobs", "0003_benchmarks")]
    operations = [migrations.AddField("job", "asked_at", models.DateTimeField(default=timezone.now))]

"""What the admin calls an event's row."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("store", "0002_append_only")]

    operations = [migrations.AlterModelOptions(name="eventrow", options={"verbose_name": "event"})]

from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_fill_named_by"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="chatmessage",
            name="reach",
            field=models.CharField(blank=True, editable=False, max_length=8),
        ),
        migrations.AddField(
            model_name="chatmessage",
            name="readers",
            field=models.JSONField(default=list, editable=False),
        ),
        migrations.AddField(
            model_name="game",
            name="reach",
            field=models.CharField(default="invited", editable=False, max_length=8),
        ),
        migrations.AddField(
            model_name="seat",
            name="former_holders",
            field=models.ManyToManyField(editable=False, related_name="+", to=settings.AUTH_USER_MODEL),
        ),
    ]

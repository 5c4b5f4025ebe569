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
        migrations.CreateModel(
            name="FormerHolder",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("last_game", models.BigIntegerField(null=True)),
                ("seat", models.ForeignKey(on_delete=models.CASCADE, related_name="former_holders", to="games.seat")),
                ("user", models.ForeignKey(on_delete=models.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL)),
            ],
        ),
    ]

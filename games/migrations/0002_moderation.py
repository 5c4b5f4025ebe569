import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Block",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("bars", models.BooleanField(default=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": [],
            },
        ),
        migrations.CreateModel(
            name="Evidence",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=24)),
                ("name", models.CharField(max_length=150)),
                ("number", models.PositiveSmallIntegerField(null=True)),
                ("channel", models.CharField(max_length=8)),
                ("text", models.CharField(max_length=400)),
                ("created", models.DateTimeField()),
            ],
            options={
                "default_permissions": [],
            },
        ),
        migrations.CreateModel(
            name="Leaving",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField()),
            ],
            options={
                "default_permissions": [],
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "created",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now, verbose_name="reported"),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Waiting for a moderator"),
                            ("handled", "Acted on"),
                            ("dismissed", "Dismissed"),
                        ],
                        default="open",
                        max_length=10,
                        verbose_name="status",
                    ),
                ),
                (
                    "category",
                    models.CharField(
                        choices=[
                            ("abuse", "Insults, threats or hate"),
                            ("spam", "Spam or advertising"),
                            ("cheating", "Cheating or spoiling the game"),
                            ("name", "An offensive name or picture"),
                            ("other", "Something else"),
                        ],
                        max_length=10,
                        verbose_name="category",
                    ),
                ),
                ("name", models.CharField(max_length=150, verbose_name="name")),
                ("secret", models.BooleanField(default=False)),
                ("message_key", models.CharField(blank=True, max_length=24)),
                ("text", models.CharField(blank=True, max_length=400, verbose_name="message")),
                ("note", models.CharField(blank=True, max_length=500)),
            ],
            options={
                "verbose_name": "report",
                "verbose_name_plural": "reports",
                "default_permissions": ["view"],
            },
        ),
        migrations.CreateModel(
            name="Sanction",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, verbose_name="when")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("warn", "Warn"),
                            ("mute", "Mute"),
                            ("unmute", "Lift the mute"),
                            ("ban", "Ban"),
                            ("unban", "Lift the ban"),
                            ("rename", "Rename"),
                            ("grant_city", "Grant City"),
                            ("revoke_city", "Take back the City grant"),
                            ("remove_message", "Remove the message"),
                            ("unseat", "Remove from the table"),
                            ("close_table", "Close the table"),
                            ("void_game", "Void the game"),
                            ("dismiss", "Dismiss the report"),
                            ("switch", "Change the switches"),
                        ],
                        max_length=16,
                        verbose_name="action",
                    ),
                ),
                ("moderator_name", models.CharField(max_length=150, verbose_name="done by")),
                ("reason", models.CharField(max_length=500, verbose_name="reason")),
                ("subject", models.CharField(blank=True, max_length=150, verbose_name="subject")),
                ("detail", models.CharField(blank=True, max_length=500, verbose_name="details")),
                ("until", models.DateTimeField(null=True, verbose_name="until")),
                ("unread", models.BooleanField(default=False, verbose_name="not read yet")),
            ],
            options={
                "verbose_name": "log entry",
                "verbose_name_plural": "moderation log",
                "permissions": [
                    ("warn", "Can warn a person"),
                    ("mute", "Can mute a person"),
                    ("ban", "Can ban a person"),
                    ("rename", "Can rename a person"),
                    ("grant_city", "Can grant City"),
                    ("remove_message", "Can remove a message"),
                    ("unseat", "Can remove a person from a table"),
                    ("close_table", "Can close a table"),
                    ("void_game", "Can void a game"),
                    ("dismiss", "Can dismiss a report"),
                    ("switch", "Can change the site's switches"),
                ],
                "default_permissions": ["view"],
            },
        ),
        migrations.CreateModel(
            name="Switches",
            fields=[
                ("id", models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False)),
                ("signups_closed", models.BooleanField(default=False)),
                ("games_stopped", models.BooleanField(default=False)),
                ("notice", models.CharField(blank=True, max_length=300)),
            ],
            options={
                "default_permissions": [],
            },
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["result", "variant", "rated"], name="game_by_result"),
        ),
        migrations.AddField(
            model_name="block",
            name="other",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="block",
            name="owner",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="evidence",
            name="author",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="leaving",
            name="game",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.game"),
        ),
        migrations.AddField(
            model_name="leaving",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="game",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.game",
                verbose_name="game",
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="reporter",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="reported by",
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="table",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.table",
                verbose_name="table",
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="user",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="person",
            ),
        ),
        migrations.AddField(
            model_name="evidence",
            name="report",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="evidence", to="games.report"
            ),
        ),
        migrations.AddField(
            model_name="sanction",
            name="game",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.game",
                verbose_name="game",
            ),
        ),
        migrations.AddField(
            model_name="sanction",
            name="moderator",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="sanction",
            name="report",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="sanctions",
                to="games.report",
                verbose_name="report",
            ),
        ),
        migrations.AddField(
            model_name="sanction",
            name="table",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.table",
                verbose_name="table",
            ),
        ),
        migrations.AddField(
            model_name="sanction",
            name="user",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="person",
            ),
        ),
        migrations.AddConstraint(
            model_name="switches",
            constraint=models.CheckConstraint(condition=models.Q(("id", 1)), name="one_row_of_switches"),
        ),
        migrations.AddConstraint(
            model_name="block",
            constraint=models.UniqueConstraint(fields=("owner", "other"), name="one_block_a_pair"),
        ),
        migrations.AddIndex(
            model_name="report",
            index=models.Index(fields=["status", "created"], name="games_repor_status_7513be_idx"),
        ),
    ]

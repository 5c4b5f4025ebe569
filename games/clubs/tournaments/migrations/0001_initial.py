from decimal import Decimal

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clubs", "0002_imports"),
        ("evenings", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Tournament",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "win",
                    models.DecimalField(decimal_places=2, default=Decimal("1"), max_digits=4, verbose_name="a win"),
                ),
                (
                    "loss",
                    models.DecimalField(decimal_places=2, default=Decimal("0"), max_digits=4, verbose_name="a loss"),
                ),
                (
                    "draw",
                    models.DecimalField(decimal_places=2, default=Decimal("0"), max_digits=4, verbose_name="a draw"),
                ),
                (
                    "best_move_2",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("0.25"),
                        max_digits=4,
                        verbose_name="a best move with two black seats",
                    ),
                ),
                (
                    "best_move_3",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("0.5"),
                        max_digits=4,
                        verbose_name="a best move with three black seats",
                    ),
                ),
                (
                    "removal",
                    models.DecimalField(
                        decimal_places=2, default=Decimal("-0.5"), max_digits=4, verbose_name="being removed"
                    ),
                ),
                (
                    "compensation",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("0.4"),
                        max_digits=4,
                        verbose_name="compensation for being killed first",
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("date", models.DateField(blank=True, null=True)),
                ("rounds", models.PositiveSmallIntegerField()),
                ("hidden_from", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("revision", models.PositiveIntegerField(default=0, editable=False)),
                ("needs_seating", models.BooleanField(default=True, editable=False)),
                ("job", models.UUIDField(editable=False, null=True)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tournaments", to="clubs.club"
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="clubs.season",
                    ),
                ),
            ],
            options={
                "default_permissions": [],
            },
        ),
        migrations.CreateModel(
            name="Fixture",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round", models.PositiveSmallIntegerField()),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "result",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="fixture",
                        to="clubs.clubgame",
                    ),
                ),
                (
                    "room",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="evenings.room",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fixtures",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["round", "number"],
                "default_permissions": [],
            },
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("withdrawn", models.BooleanField(default=False)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="clubs.player"
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "default_permissions": [],
            },
        ),
        migrations.CreateModel(
            name="ApartPair",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "one",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournaments.entrant",
                    ),
                ),
                (
                    "other",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tournaments.entrant"
                    ),
                ),
            ],
            options={
                "default_permissions": [],
                "constraints": [models.UniqueConstraint(fields=("one", "other"), name="one_row_a_pair")],
            },
        ),
        migrations.CreateModel(
            name="Assignment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "entrant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assignments",
                        to="tournaments.entrant",
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assignments",
                        to="tournaments.fixture",
                    ),
                ),
            ],
            options={
                "ordering": ["seat"],
                "default_permissions": [],
                "constraints": [models.UniqueConstraint(fields=("fixture", "seat"), name="one_entrant_a_seat")],
            },
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.UniqueConstraint(fields=("tournament", "round", "number"), name="one_table_a_number"),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(fields=("tournament", "player"), name="one_entrant_a_player"),
        ),
    ]

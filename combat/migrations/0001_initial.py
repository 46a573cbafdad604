import datetime

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import combat.models.challenges
import combat.models.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "time_zone",
                    models.CharField(
                        default="Europe/Moscow",
                        max_length=64,
                        validators=[combat.models.fields.check_time_zone],
                        verbose_name="time zone",
                    ),
                ),
                ("quiet_from", models.TimeField(blank=True, null=True, verbose_name="quiet hours from")),
                ("quiet_until", models.TimeField(blank=True, null=True, verbose_name="quiet hours until")),
                ("name", models.CharField(max_length=128, verbose_name="name")),
                ("chat_id", models.BigIntegerField(editable=False, null=True, unique=True)),
                (
                    "reachable",
                    models.BooleanField(default=True, editable=False, verbose_name="can be reached"),
                ),
                (
                    "admission",
                    models.CharField(
                        choices=[
                            ("allowed", "let in"),
                            ("asking", "asks to be let in"),
                            ("barred", "kept out"),
                        ],
                        default="allowed",
                        max_length=8,
                        verbose_name="access to the bot",
                    ),
                ),
                (
                    "language",
                    models.CharField(
                        choices=[("ru", "Русский"), ("en", "English")],
                        default="ru",
                        max_length=2,
                        verbose_name="language",
                    ),
                ),
                (
                    "round_time",
                    models.DurationField(
                        default=datetime.timedelta(days=1),
                        validators=[
                            django.core.validators.MinValueValidator(datetime.timedelta(seconds=10)),
                            django.core.validators.MaxValueValidator(datetime.timedelta(days=14)),
                        ],
                        verbose_name="time per round",
                    ),
                ),
                (
                    "approves_sheets",
                    models.BooleanField(default=False, verbose_name="a GM approves new characters"),
                ),
                ("options", models.JSONField(default=dict, editable=False)),
            ],
            options={
                "verbose_name": "campaign",
                "verbose_name_plural": "campaigns",
            },
        ),
        migrations.CreateModel(
            name="Pulse",
            fields=[
                (
                    "part",
                    models.CharField(
                        choices=[
                            ("heard_until", "Heard Until"),
                            ("sweep", "Sweep"),
                            ("courier", "Courier"),
                            ("heavy", "Heavy"),
                        ],
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Server",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("admits_all", models.BooleanField(default=True, verbose_name="any group may use the bot")),
            ],
            options={
                "verbose_name": "access for groups",
                "verbose_name_plural": "access for groups",
            },
        ),
        migrations.CreateModel(
            name="ContentFile",
            fields=[],
            options={
                "verbose_name": "export and import",
                "verbose_name_plural": "export and import",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("combat.campaign",),
        ),
        migrations.CreateModel(
            name="Character",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "system",
                    models.CharField(
                        choices=combat.models.fields.systems, max_length=16, verbose_name="game"
                    ),
                ),
                ("name", models.CharField(max_length=32, verbose_name="name")),
                ("sheet", models.JSONField(editable=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "in play"),
                            ("waiting", "waits for approval"),
                            ("retired", "retired"),
                            ("game_over", "GAME OVER"),
                        ],
                        default="active",
                        max_length=16,
                        verbose_name="status",
                    ),
                ),
                ("chosen_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("preparation", models.TextField(default="", editable=False)),
                ("prepared_ahead", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="characters",
                        to="combat.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "original",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="copies",
                        to="combat.character",
                    ),
                ),
            ],
            options={
                "verbose_name": "character",
                "verbose_name_plural": "characters",
            },
        ),
        migrations.CreateModel(
            name="Content",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "system",
                    models.CharField(
                        choices=combat.models.fields.systems,
                        editable=False,
                        max_length=16,
                        verbose_name="game",
                    ),
                ),
                ("kind", models.CharField(editable=False, max_length=16)),
                ("name", models.CharField(editable=False, max_length=64, verbose_name="name")),
                ("data", models.JSONField(editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="content",
                        to="combat.campaign",
                        verbose_name="campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Arena",
            fields=[],
            options={
                "verbose_name": "arena",
                "verbose_name_plural": "arenas",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("combat.content",),
        ),
        migrations.CreateModel(
            name="Item",
            fields=[],
            options={
                "verbose_name": "item",
                "verbose_name_plural": "items",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("combat.content",),
        ),
        migrations.CreateModel(
            name="LootTable",
            fields=[],
            options={
                "verbose_name": "loot table",
                "verbose_name_plural": "loot tables",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("combat.content",),
        ),
        migrations.CreateModel(
            name="Move",
            fields=[],
            options={
                "verbose_name": "move",
                "verbose_name_plural": "moves",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("combat.content",),
        ),
        migrations.CreateModel(
            name="Npc",
            fields=[],
            options={
                "verbose_name": "NPC",
                "verbose_name_plural": "NPCs",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("combat.content",),
        ),
        migrations.CreateModel(
            name="Style",
            fields=[],
            options={
                "verbose_name": "style",
                "verbose_name_plural": "styles",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("combat.content",),
        ),
        migrations.CreateModel(
            name="Weapon",
            fields=[],
            options={
                "verbose_name": "weapon",
                "verbose_name_plural": "weapons",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("combat.content",),
        ),
        migrations.CreateModel(
            name="Encounter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "system",
                    models.CharField(
                        choices=combat.models.fields.systems,
                        editable=False,
                        max_length=16,
                        verbose_name="game",
                    ),
                ),
                ("name", models.CharField(max_length=64, verbose_name="name")),
                ("scene", models.JSONField(editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="encounters",
                        to="combat.campaign",
                        verbose_name="campaign",
                    ),
                ),
            ],
            options={
                "verbose_name": "encounter",
                "verbose_name_plural": "encounters",
            },
        ),
        migrations.CreateModel(
            name="Fight",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("topic", models.BigIntegerField(null=True)),
                (
                    "system",
                    models.CharField(
                        choices=combat.models.fields.systems, max_length=16, verbose_name="game"
                    ),
                ),
                ("title", models.CharField(max_length=128, verbose_name="title")),
                ("offer_id", models.CharField(default="", max_length=32)),
                ("language", models.CharField(max_length=2)),
                ("lasting", models.BooleanField(default=False, verbose_name="gear and Continues carry over")),
                ("round", models.PositiveIntegerField(verbose_name="round")),
                ("revision", models.PositiveIntegerField(default=0)),
                ("first_seed", models.CharField(max_length=32)),
                ("seed", models.CharField(max_length=32)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("open", "taking orders"),
                            ("closed", "waits for the GM"),
                            ("paused", "paused"),
                            ("aside", "set aside by an error"),
                            ("ended", "ended"),
                        ],
                        default="open",
                        max_length=8,
                        verbose_name="stage",
                    ),
                ),
                ("hold", models.BooleanField(default=False, verbose_name="rounds wait for the GM")),
                ("error", models.CharField(default="", max_length=200)),
                ("round_time", models.DurationField(verbose_name="time per round")),
                ("deadline", models.DateTimeField(null=True, verbose_name="deadline")),
                ("clock_started", models.BooleanField(default=False)),
                ("time_left", models.DurationField(null=True)),
                ("extensions", models.PositiveIntegerField(default=0)),
                ("full_time", models.BooleanField(default=False)),
                ("ready", models.BooleanField(default=False)),
                ("thinking", models.BooleanField(default=False)),
                ("remind_at", models.DateTimeField(null=True)),
                ("queued_at", models.DateTimeField(null=True)),
                ("started_at", models.DateTimeField(auto_now_add=True, verbose_name="started")),
                ("ended_at", models.DateTimeField(null=True, verbose_name="ended")),
                (
                    "campaign",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="fights",
                        to="combat.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "encounter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="fights",
                        to="combat.encounter",
                    ),
                ),
                # Last, since SQLite reads through a row's earlier columns to sort by a later one.
                ("setup", models.JSONField()),
                ("rules", models.JSONField()),
                ("state", models.JSONField()),
            ],
            options={
                "verbose_name": "fight",
                "verbose_name_plural": "fights",
            },
        ),
        migrations.CreateModel(
            name="Challenge",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(default=combat.models.challenges.new_token, max_length=16, unique=True),
                ),
                ("topic", models.BigIntegerField(null=True)),
                ("system", models.CharField(max_length=16)),
                ("offer_id", models.CharField(max_length=32)),
                ("round_time", models.DurationField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("started", "Started"),
                            ("declined", "Declined"),
                            ("withdrawn", "Withdrawn"),
                            ("expired", "Expired"),
                        ],
                        default="open",
                        max_length=16,
                    ),
                ),
                ("expires_at", models.DateTimeField()),
                (
                    "campaign",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="challenges",
                        to="combat.campaign",
                    ),
                ),
                (
                    "rematch_of",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rematches",
                        to="combat.fight",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "time_zone",
                    models.CharField(
                        default="Europe/Moscow",
                        max_length=64,
                        validators=[combat.models.fields.check_time_zone],
                        verbose_name="time zone",
                    ),
                ),
                ("quiet_from", models.TimeField(blank=True, null=True, verbose_name="quiet hours from")),
                ("quiet_until", models.TimeField(blank=True, null=True, verbose_name="quiet hours until")),
                ("chat_id", models.BigIntegerField(editable=False, null=True, unique=True)),
                ("name", models.CharField(max_length=32, verbose_name="name")),
                (
                    "language",
                    models.CharField(
                        choices=[("ru", "Русский"), ("en", "English")],
                        default="ru",
                        max_length=2,
                        verbose_name="language",
                    ),
                ),
                ("language_chosen", models.BooleanField(default=False, editable=False)),
                ("reachable", models.BooleanField(default=False, verbose_name="can be reached")),
                ("away_until", models.DateTimeField(blank=True, null=True, verbose_name="away until")),
                ("wants_hints", models.BooleanField(default=True, verbose_name="wants hints")),
                ("hints_seen", models.JSONField(default=list, editable=False)),
                (
                    "user",
                    models.OneToOneField(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="player",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "player",
                "verbose_name_plural": "players",
            },
        ),
        migrations.CreateModel(
            name="LoginLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="combat.player"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Intervention",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("order", "Order"),
                            ("unorder", "Unorder"),
                            ("ruling", "Ruling"),
                            ("unrule", "Unrule"),
                            ("resolve", "Resolve"),
                            ("extend", "Extend"),
                            ("pause", "Pause"),
                            ("resume", "Resume"),
                            ("hold", "Hold"),
                            ("release", "Release"),
                            ("narrate", "Narrate"),
                            ("edit", "Edit"),
                            ("hand_over", "Hand Over"),
                            ("undo", "Undo"),
                            ("retry", "Retry"),
                            ("join", "Join"),
                            ("insider", "Insider"),
                            ("restore", "Restore"),
                        ],
                        max_length=16,
                    ),
                ),
                ("facts", models.JSONField(default=dict)),
                ("undone", models.BooleanField(default=False)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="interventions",
                        to="combat.fight",
                    ),
                ),
                (
                    "gm",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="combat.player",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="fight",
            name="gms",
            field=models.ManyToManyField(related_name="fights_run", to="combat.player"),
        ),
        migrations.AddField(
            model_name="fight",
            name="past_gms",
            field=models.ManyToManyField(related_name="+", to="combat.player"),
        ),
        migrations.AddField(
            model_name="fight",
            name="past_players",
            field=models.ManyToManyField(related_name="+", to="combat.player"),
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("side", models.CharField(default="", max_length=32)),
                (
                    "challenge",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="combat.challenge",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="combat.character",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="combat.player",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="character",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="characters",
                to="combat.player",
                verbose_name="player",
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="host",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="challenges", to="combat.player"
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="invited",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="combat.player"
            ),
        ),
        migrations.AddField(
            model_name="campaign",
            name="gms",
            field=models.ManyToManyField(
                blank=True, related_name="campaigns_run", to="combat.player", verbose_name="GMs"
            ),
        ),
        migrations.AddField(
            model_name="campaign",
            name="leavers",
            field=models.ManyToManyField(editable=False, related_name="campaigns_left", to="combat.player"),
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(verbose_name="round")),
                ("before", models.JSONField()),
                ("events", models.JSONField()),
                ("after", models.JSONField()),
                ("seed", models.CharField(max_length=32)),
                ("dice", models.JSONField()),
                ("played_at", models.DateTimeField(auto_now_add=True, verbose_name="played")),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="combat.fight",
                        verbose_name="fight",
                    ),
                ),
            ],
            options={
                "verbose_name": "round",
                "verbose_name_plural": "rounds",
            },
        ),
        migrations.CreateModel(
            name="Hindsight",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("queued_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="combat.player"
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="combat.round"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=64, verbose_name="fighter")),
                ("awaited", models.BooleanField(default=False)),
                ("standing_orders", models.JSONField(default=list)),
                ("wants_time", models.BooleanField(default=False)),
                (
                    "result",
                    models.CharField(
                        choices=[("won", "win"), ("lost", "loss"), ("drawn", "draw")],
                        default="",
                        max_length=8,
                        verbose_name="result",
                    ),
                ),
                ("rating_change", models.SmallIntegerField(null=True)),
                ("sheet_before", models.JSONField(null=True)),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to="combat.character",
                    ),
                ),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="combat.fight",
                        verbose_name="fight",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to="combat.player",
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Order",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveIntegerField(verbose_name="round")),
                ("data", models.JSONField()),
                ("rulings", models.JSONField(default=list)),
                (
                    "author",
                    models.CharField(
                        choices=[
                            ("player", "the player"),
                            ("gm", "the GM"),
                            ("computer", "the computer"),
                            ("standing", "a standing order"),
                        ],
                        max_length=8,
                        verbose_name="written by",
                    ),
                ),
                ("sent_at", models.DateTimeField(auto_now=True, verbose_name="sent")),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="orders",
                        to="combat.fight",
                        verbose_name="fight",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="orders",
                        to="combat.seat",
                        verbose_name="fighter",
                    ),
                ),
            ],
            options={
                "verbose_name": "order",
                "verbose_name_plural": "orders",
            },
        ),
        migrations.CreateModel(
            name="Simulation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("scene", models.JSONField()),
                ("setup", models.JSONField()),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        default="queued",
                        max_length=8,
                    ),
                ),
                ("tries", models.PositiveSmallIntegerField(default=1)),
                ("played", models.PositiveIntegerField(default=0)),
                ("outcomes", models.JSONField(default=list)),
                ("alive_at", models.DateTimeField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="simulations",
                        to="combat.campaign",
                    ),
                ),
                (
                    "encounter",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="simulation",
                        to="combat.encounter",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Loadout",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=32)),
                ("text", models.TextField()),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="loadouts",
                        to="combat.character",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("character"), models.F("name"), name="one_loadout_per_name"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Lot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveIntegerField()),
                ("seed", models.CharField(max_length=32)),
                ("seats", models.JSONField()),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="combat.fight"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("fight"), models.F("round"), models.F("seed"), name="one_lot_per_round"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("chat_id", models.BigIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("reply", "Reply"),
                            ("challenge", "Challenge"),
                            ("opening", "Opening"),
                            ("report", "Report"),
                            ("prompt", "Prompt"),
                            ("status", "Status"),
                            ("ally_order", "Ally Order"),
                            ("order_void", "Order Void"),
                            ("reminder", "Reminder"),
                            ("time_asked", "Time Asked"),
                            ("time_granted", "Time Granted"),
                            ("time_given_back", "Time Given Back"),
                            ("unreachable", "Unreachable"),
                            ("intervention", "Intervention"),
                            ("gm_needed", "Gm Needed"),
                            ("set_aside", "Set Aside"),
                            ("sheet_waits", "Sheet Waits"),
                            ("trial", "Trial"),
                            ("login_link", "Login Link"),
                        ],
                        max_length=16,
                    ),
                ),
                ("revision", models.PositiveIntegerField(null=True)),
                ("facts", models.JSONField(default=dict)),
                ("starts_clock", models.BooleanField(default=False)),
                ("parts_sent", models.PositiveSmallIntegerField(default=0)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                ("sent_at", models.DateTimeField(null=True)),
                (
                    "fight",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to="combat.fight",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("sent_at", None)), fields=["chat_id", "id"], name="unsent_notices"
                    )
                ],
            },
        ),
        migrations.AddIndex(
            model_name="fight",
            index=models.Index(
                condition=models.Q(("deadline__isnull", False)), fields=["deadline"], name="fight_deadlines"
            ),
        ),
        migrations.AddIndex(
            model_name="fight",
            index=models.Index(
                condition=models.Q(("remind_at__isnull", False)), fields=["remind_at"], name="fight_reminders"
            ),
        ),
        migrations.AddIndex(
            model_name="fight",
            index=models.Index(condition=models.Q(("ready", True)), fields=["ready"], name="fights_ready"),
        ),
        migrations.AddIndex(
            model_name="fight",
            index=models.Index(
                condition=models.Q(("thinking", True)), fields=["thinking"], name="fights_thinking"
            ),
        ),
        migrations.AddIndex(
            model_name="fight",
            index=models.Index(fields=["campaign", "ended_at"], name="fights_of_campaign"),
        ),
        migrations.AddIndex(
            model_name="fight",
            index=models.Index(fields=["ended_at"], name="fight_endings"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                models.F("challenge"), models.F("player"), name="one_entry_per_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("original"), name="one_copy_per_campaign"
            ),
        ),
        migrations.AddIndex(
            model_name="challenge",
            index=models.Index(
                condition=models.Q(("status", "open")), fields=["expires_at"], name="open_challenges"
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                models.F("fight"), models.F("number"), name="one_result_per_round"
            ),
        ),
        migrations.AddConstraint(
            model_name="hindsight",
            constraint=models.UniqueConstraint(
                models.F("round"), models.F("player"), name="one_hindsight_per_round"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                models.F("fight"), models.F("number"), name="one_fighter_per_seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                models.F("fight"), models.F("player"), name="one_seat_per_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="order",
            constraint=models.UniqueConstraint(
                models.F("fight"), models.F("round"), models.F("seat"), name="one_order_per_round"
            ),
        ),
        migrations.AddConstraint(
            model_name="simulation",
            constraint=models.UniqueConstraint(
                models.F("campaign"),
                condition=models.Q(("stage__in", ["queued", "running"])),
                name="one_simulation_per_campaign",
            ),
        ),
        migrations.AddConstraint(
            model_name="simulation",
            constraint=models.UniqueConstraint(
                models.F("stage"), condition=models.Q(("stage", "running")), name="one_simulation_running"
            ),
        ),
        migrations.CreateModel(
            name="Erasure",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=32)),
                ("character_names", models.JSONField()),
                ("due_at", models.DateTimeField()),
                ("fights", models.ManyToManyField(related_name="+", to="combat.fight")),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="combat.player"
                    ),
                ),
            ],
        ),
    ]

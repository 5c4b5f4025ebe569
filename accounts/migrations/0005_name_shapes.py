from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_fill_name_keys")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="username_shape",
            field=models.TextField(db_default="", db_index=True, default="", editable=False),
        ),
    ]

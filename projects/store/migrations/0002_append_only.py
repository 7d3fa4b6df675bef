"""The database itself refuses to rewrite the log. Events go only after their project has.

SQLite drops a table's triggers when a migration remakes the table, and cannot remake one that a trigger mentions. So a
migration that alters `store_event` or `teams_project` runs `allow_rewrites` before and `refuse_rewrites` after.
"""

from typing import Any

from django.db import migrations

_MESSAGE = "The event log is append-only"
_HAS_PROJECT = "EXISTS (SELECT 1 FROM teams_project WHERE id = OLD.project_id)"

_REFUSE = {
    "postgresql": [
        f"""CREATE FUNCTION store_refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            IF TG_OP = 'DELETE' THEN
                IF NOT {_HAS_PROJECT} THEN RETURN OLD; END IF;
            END IF;
            RAISE integrity_constraint_violation USING MESSAGE = '{_MESSAGE}';
        END $$""",
        "CREATE TRIGGER no_rewrite BEFORE UPDATE OR DELETE ON store_event FOR EACH ROW EXECUTE FUNCTION store_refuse_rewrite()",
        "CREATE TRIGGER no_truncate BEFORE TRUNCATE ON store_event EXECUTE FUNCTION store_refuse_rewrite()",
    ],
    "sqlite": [
        f"CREATE TRIGGER no_update BEFORE UPDATE ON store_event BEGIN SELECT RAISE(ABORT, '{_MESSAGE}'); END",
        f"CREATE TRIGGER no_delete BEFORE DELETE ON store_event WHEN {_HAS_PROJECT} BEGIN SELECT RAISE(ABORT, '{_MESSAGE}'); END",
        # INSERT OR REPLACE deletes rows without firing the trigger above.
        f"""CREATE TRIGGER no_replace BEFORE INSERT ON store_event WHEN EXISTS (
            SELECT 1 FROM store_event WHERE id = NEW.id
            OR (project_id = NEW.project_id AND seq = NEW.seq) OR (project_id = NEW.project_id AND command_id = NEW.command_id)
        ) BEGIN SELECT RAISE(ABORT, '{_MESSAGE}'); END""",
    ],
}
_ALLOW = {
    "postgresql": ["DROP FUNCTION store_refuse_rewrite CASCADE"],
    "sqlite": [f"DROP TRIGGER {name}" for name in ("no_update", "no_delete", "no_replace")],
}


def refuse_rewrites(apps: Any, schema_editor: Any) -> None:
    for statement in _REFUSE[schema_editor.connection.vendor]:
        schema_editor.execute(statement, None)


def allow_rewrites(apps: Any, schema_editor: Any) -> None:
    for statement in _ALLOW[schema_editor.connection.vendor]:
        schema_editor.execute(statement, None)


class Migration(migrations.Migration):
    dependencies = [("store", "0001_initial")]
    operations = [migrations.RunPython(refuse_rewrites, allow_rewrites)]

"""The database itself refuses to rewrite the access log. Entries go only after their project has.

As with the event log, a migration that alters `teams_access` or `teams_project` runs `allow_rewrites` before and
`refuse_rewrites` after.
"""

from typing import Any

from django.db import migrations

_MESSAGE = "The access log is append-only"
_HAS_PROJECT = "EXISTS (SELECT 1 FROM teams_project WHERE id = OLD.project_id)"
_ABORT = f"BEGIN SELECT RAISE(ABORT, '{_MESSAGE}'); END"

_REFUSE = {
    "postgresql": [
        f"""CREATE FUNCTION teams_refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            IF TG_OP = 'DELETE' THEN
                IF NOT {_HAS_PROJECT} THEN RETURN OLD; END IF;
            END IF;
            RAISE integrity_constraint_violation USING MESSAGE = '{_MESSAGE}';
        END $$""",
        "CREATE TRIGGER no_rewrite BEFORE UPDATE OR DELETE ON teams_access FOR EACH ROW EXECUTE FUNCTION teams_refuse_rewrite()",
        "CREATE TRIGGER no_truncate BEFORE TRUNCATE ON teams_access EXECUTE FUNCTION teams_refuse_rewrite()",
    ],
    "sqlite": [
        f"CREATE TRIGGER no_access_update BEFORE UPDATE ON teams_access {_ABORT}",
        f"CREATE TRIGGER no_access_delete BEFORE DELETE ON teams_access WHEN {_HAS_PROJECT} {_ABORT}",
        # INSERT OR REPLACE deletes rows without firing the trigger above.
        f"""CREATE TRIGGER no_access_replace BEFORE INSERT ON teams_access WHEN EXISTS (
            SELECT 1 FROM teams_access WHERE id = NEW.id OR (project_id = NEW.project_id AND seq = NEW.seq)
        ) {_ABORT}""",
    ],
}
_ALLOW = {
    "postgresql": ["DROP FUNCTION teams_refuse_rewrite CASCADE"],
    "sqlite": [f"DROP TRIGGER no_access_{name}" for name in ("update", "delete", "replace")],
}


def refuse_rewrites(apps: Any, schema_editor: Any) -> None:
    for statement in _REFUSE[schema_editor.connection.vendor]:
        schema_editor.execute(statement, None)


def allow_rewrites(apps: Any, schema_editor: Any) -> None:
    for statement in _ALLOW[schema_editor.connection.vendor]:
        schema_editor.execute(statement, None)


class Migration(migrations.Migration):
    dependencies = [("teams", "0002_access_log_and_share_links")]
    operations = [migrations.RunPython(refuse_rewrites, allow_rewrites)]

"""Write frontend/src/generated from the Python types. With --check, only say whether it is up to date."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, get_args

import msgspec

from editor.model import graph_nodes, keys, kinds
from editor.model.limits import Limits
from editor.model.properties import Property, PropertyType
from editor.model.records import PLACE
from editor.model.user_values import USER_TYPES
from editor.runtime.menus.look import LOOK
from editor.scene.snap_context import SnapContext

CHECKOUT = Path(__file__).resolve().parent.parent
FRONTEND = CHECKOUT / "frontend"
GENERATED = FRONTEND / "src" / "generated"

Json = dict[str, Any]

_POINT = "readonly [number, number]"
_VALUE_TYPES: dict[PropertyType, str] = {
    "number": "number",
    "integer": "number",
    "bool": "boolean",
    "name": "string",
    "text": "string",
    "color": "string",
    "point": _POINT,
    "file": "string",
    "reference": "string",
    "numbers": "readonly number[]",
    "names": "readonly string[]",
    "points": f"readonly ({_POINT})[]",
    "references": "readonly string[]",
    "animation": f"readonly ({_POINT})[]",
    "labels": "readonly (string | null)[]",
}


def openapi_document() -> Json:
    """As the server gives it. Loading the settings writes a secret key, so it gets a data folder of its own."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, str(CHECKOUT / "manage.py"), "openapi"]
        done = subprocess.run(
            command, env=os.environ | {"DIORAMA_DATA_DIR": folder}, stdout=subprocess.PIPE, check=True
        )
    document: Json = json.loads(done.stdout)
    return document


def openapi_module(document: Json) -> str:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "openapi.json")
        source.write_text(json.dumps(document), encoding="utf-8")
        # A field that has a default is left out on the wire, so it must stay optional.
        options = ["--default-non-nullable=false", "--empty-objects-unknown", "--immutable"]
        return _node_tool("openapi-typescript", str(source), *options)


def wire_module(document: Json) -> str:
    # kinds.ts types each kind's properties more exactly.
    left_out = {f"{kind.title().replace('_', '')}Props" for kind in kinds.KINDS}
    names = sorted(document["components"]["schemas"].keys() - left_out)
    aliases = (f'export type {name} = components["schemas"]["{name}"];' for name in names)
    return "\n".join(['import type { components } from "./openapi";\n', *aliases])


def kinds_module() -> str:
    targets = {prop.target for kind in kinds.KINDS.values() for prop in kind.properties if prop.target}
    return f"""
import type * as wire from "./wire";

export type KindName = {_union(kinds.KINDS)};

export type PropertyType = {_union(sorted(get_args(PropertyType)))};

/** One row of a kind's table. It may be null exactly if its default is. */
export interface Property {{
  readonly key: string;
  readonly label: string;
  readonly type: PropertyType;
  readonly default: unknown;
  readonly minimum: number | null;
  readonly maximum: number | null;
  readonly choices: readonly string[];
  /** The kind that a reference leads to, or a word for any of several. */
  readonly target: KindName | {_union(sorted(targets - kinds.KINDS.keys()))} | null;
  /** It belongs to the record itself: it is never inherited, and is no override. */
  readonly own: boolean;
  /** It follows from other values, and cannot be written. */
  readonly derived: boolean;
}}

export interface Kind {{
  readonly name: KindName;
  readonly label: string;
  readonly record: wire.Record["type"];
  readonly properties: readonly Property[];
  readonly placeable: boolean;
  readonly holds_objects: boolean;
  readonly turns: boolean;
  readonly drawn: boolean;
  readonly initial: wire.Record["props"];
}}

/** By kind, the effective values of an object. */
export type ObjectProps = {_props_types(kinds.OBJECT_PROPERTIES)};

/** By kind, the effective values of an asset or another record that is no object. */
export type DefinitionProps = {_props_types(kinds.DEFINITION_PROPERTIES)};

export const KINDS: Readonly<Record<KindName, Kind>> = {_literal(kinds.KINDS)};

/** What every object has, and no asset. */
export const PLACEMENT: readonly Property[] = {_literal(kinds.PLACEMENT)};

export const OWN_KEYS: ReadonlySet<string> = new Set({_literal(kinds.OWN_KEYS)});
"""


def graph_nodes_module() -> str:
    # Their properties stand in the table of kinds.
    fields = ("name", "label", "topic", "hint", "inputs", "outputs")
    types = {name: {key: getattr(node, key) for key in fields} for name, node in graph_nodes.NODE_TYPES.items()}
    port_types = get_args(graph_nodes.PortType)
    fitting = {one: [taken for taken in port_types if graph_nodes.fits(one, taken)] for one in port_types}
    return f"""
export type NodeKind = {_union(types)};

export type PortType = {_union(port_types)};

export type Topic = {_union(get_args(graph_nodes.Topic))};

export interface Port {{
  readonly key: string;
  readonly label: string;
  readonly type: PortType;
}}

export interface NodeType {{
  readonly name: NodeKind;
  readonly label: string;
  readonly topic: Topic;
  readonly hint: string;
  /** A value input without an edge takes the property of the same key. */
  readonly inputs: readonly Port[];
  readonly outputs: readonly Port[];
}}

export const NODE_TYPES: Readonly<Record<NodeKind, NodeType>> = {_literal(types)};

/** By the type of an output, the types of the inputs that it may lead to. */
export const FITS: Readonly<Record<PortType, readonly PortType[]>> = {_literal(fitting)};
"""


def constants_module() -> str:
    spellings = {name: getattr(keys, name) for name in ("USER", "OUTLINE", "TERRAIN", "CONTENT", "SOURCE", "COPY_OF")}
    constants = "\n".join(f"export const {name} = {_literal(value)};" for name, value in spellings.items())
    snap = {field.encode_name: getattr(SnapContext(), field.name) for field in msgspec.structs.fields(SnapContext)}
    return f"""
import type * as wire from "./wire";

{constants}
export const BOOKKEEPING: readonly string[] = {_literal(keys.BOOKKEEPING)};

/** The key under which the stamp of a record's place is kept. */
export const PLACE = {_literal(PLACE)};

/** By kind, the id of a project's one record of settings. */
export const SETTINGS_IDS = {_literal(kinds.SETTINGS_IDS)} as const;

export const USER_TYPES = {_literal(USER_TYPES)} as const;

/** A server may be set up with others. */
export const DEFAULT_LIMITS = {_literal(Limits())} as const;

export const MENU_LOOK = {_literal(LOOK)} as const;

export const SNAP_DEFAULTS: Required<wire.SnapContext> = {_literal(snap)};
"""


def generated_files() -> dict[str, str]:
    document = openapi_document()
    modules = {
        "openapi.ts": ("The OpenAPI document as types", openapi_module(document)),
        "wire.ts": ("What is sent and received, under the names of the Python classes", wire_module(document)),
        "kinds.ts": ("The table of kinds and their properties", kinds_module()),
        "graphNodes.ts": ("The nodes that a behavior's graph is made of", graph_nodes_module()),
        "constants.ts": ("Spellings of keys, and defaults", constants_module()),
    }
    return {
        name: _node_tool(
            "biome",
            "format",
            f"--stdin-file-path={name}",
            stdin=f"// {job}. Written by `npm run generate`: do not edit.\n\n{source}",
        )
        for name, (job, source) in modules.items()
    }


def _props_types(table: Mapping[str, Mapping[str, Property]]) -> str:
    def members(props: Mapping[str, Property]) -> str:
        return "".join(f"readonly {key}: {_value_type(prop)};" for key, prop in props.items())

    return "{\n" + "".join(f"{kind}: {{\n{members(props)}}};" for kind, props in table.items()) + "}"


def _value_type(prop: Property) -> str:
    named = _union(prop.choices) if prop.type == "choice" else _VALUE_TYPES[prop.type]
    return f"{named} | null" if prop.default is None else named


def _union(names: Iterable[str]) -> str:
    return " | ".join(map(_literal, names))


def _literal(value: Any) -> str:
    # A set's order differs from run to run, which would make the files look stale.
    return msgspec.json.encode(value, order="deterministic" if _holds_set(value) else None).decode()


def _holds_set(value: Any) -> bool:
    return any(isinstance(part, set | frozenset) for part in (value.values() if isinstance(value, dict) else [value]))


def _node_tool(name: str, *arguments: str, stdin: str = "") -> str:
    tool = FRONTEND / "node_modules" / ".bin" / name
    if not tool.exists():
        sys.exit(f"{name} is not installed. Run `npm ci` in {FRONTEND}.")
    return subprocess.run(
        [tool, *arguments], cwd=FRONTEND, input=stdin, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    check = parser.parse_args().check
    wanted = generated_files()
    present = {path.name: path.read_text(encoding="utf-8") for path in GENERATED.glob("*.ts")}
    stale = sorted(name for name in wanted.keys() | present.keys() if wanted.get(name) != present.get(name))
    if check and stale:
        sys.exit(f"Stale in frontend/src/generated: {', '.join(stale)}. Run `npm run generate` in frontend.")
    GENERATED.mkdir(exist_ok=True)
    for name in stale:
        if name in wanted:
            (GENERATED / name).write_text(wanted[name], encoding="utf-8")
        else:
            (GENERATED / name).unlink()


if __name__ == "__main__":
    main()

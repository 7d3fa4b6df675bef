"""Commands, one module per topic. Every rule about what an edit may do lives here."""

from editor.commands.arrange import Align, Distribute
from editor.commands.assets import CreateAsset, CreateClass, CreateEnum, CreateFolder, MoveToFolder
from editor.commands.base import Command
from editor.commands.catalog import AnyCommand, Batch, Redo, Revert, Undo
from editor.commands.clipboard import Clipboard, copy
from editor.commands.colliders import AddCollider, FitToSprite
from editor.commands.containers import CreateContainer
from editor.commands.delete import Delete
from editor.commands.duplicate import Duplicate
from editor.commands.frames import CreateFrame, CutFrames
from editor.commands.graphs import Connect, CreateNode
from editor.commands.groups import Group, JoinGroup, LeaveGroup, MoveGroup, Ungroup
from editor.commands.hierarchy import Reparent, Restack, SetZIndex, SortByY
from editor.commands.layers import CreateLayer, MoveLayer
from editor.commands.menus import CreateButton, CreateMenuImage, MoveMenuItem
from editor.commands.move import Move
from editor.commands.paint import Daub, Paint
from editor.commands.paste import Paste
from editor.commands.paste_nodes import NodeClipboard, PasteNodes, copy_nodes
from editor.commands.place import Place
from editor.commands.properties import Rename, Reset, Set
from editor.commands.renaming import RenameEnumValue, RenameProperty
from editor.commands.settings import SetSettings, SetViewSettings
from editor.commands.tilesets import CreateShape, CreateTerrain, CreateTerrainSet, DefineTiles

__all__ = [
    "AddCollider",
    "Align",
    "AnyCommand",
    "Batch",
    "Clipboard",
    "Command",
    "Connect",
    "CreateAsset",
    "CreateButton",
    "CreateClass",
    "CreateContainer",
    "CreateEnum",
    "CreateFolder",
    "CreateFrame",
    "CreateLayer",
    "CreateMenuImage",
    "CreateNode",
    "CreateShape",
    "CreateTerrain",
    "CreateTerrainSet",
    "CutFrames",
    "Daub",
    "DefineTiles",
    "Delete",
    "Distribute",
    "Duplicate",
    "FitToSprite",
    "Group",
    "JoinGroup",
    "LeaveGroup",
    "Move",
    "MoveGroup",
    "MoveLayer",
    "MoveMenuItem",
    "MoveToFolder",
    "NodeClipboard",
    "Paint",
    "Paste",
    "PasteNodes",
    "Place",
    "Redo",
    "Rename",
    "RenameEnumValue",
    "RenameProperty",
    "Reparent",
    "Reset",
    "Restack",
    "Revert",
    "Set",
    "SetSettings",
    "SetViewSettings",
    "SetZIndex",
    "SortByY",
    "Undo",
    "Ungroup",
    "copy",
    "copy_nodes",
]  # fmt: skip

// What is sent and received, under the names of the Python classes. Written by `npm run generate`: do not edit.

import type { components } from "./openapi";

export type AddCollider = components["schemas"]["AddCollider"];
export type AddRecord = components["schemas"]["AddRecord"];
export type Align = components["schemas"]["Align"];
export type Batch = components["schemas"]["Batch"];
export type Clipboard = components["schemas"]["Clipboard"];
export type Copied = components["schemas"]["Copied"];
export type CreateAsset = components["schemas"]["CreateAsset"];
export type CreateClass = components["schemas"]["CreateClass"];
export type CreateContainer = components["schemas"]["CreateContainer"];
export type CreateEnum = components["schemas"]["CreateEnum"];
export type CreateFolder = components["schemas"]["CreateFolder"];
export type CreateFrame = components["schemas"]["CreateFrame"];
export type CutFrames = components["schemas"]["CutFrames"];
export type Delete = components["schemas"]["Delete"];
export type Distribute = components["schemas"]["Distribute"];
export type Duplicate = components["schemas"]["Duplicate"];
export type Event = components["schemas"]["Event"];
export type FitToSprite = components["schemas"]["FitToSprite"];
export type Frame = components["schemas"]["Frame"];
export type Group = components["schemas"]["Group"];
export type JoinGroup = components["schemas"]["JoinGroup"];
export type LeaveGroup = components["schemas"]["LeaveGroup"];
export type Move = components["schemas"]["Move"];
export type MoveGroup = components["schemas"]["MoveGroup"];
export type MoveToFolder = components["schemas"]["MoveToFolder"];
export type Paste = components["schemas"]["Paste"];
export type Place = components["schemas"]["Place"];
export type Record = components["schemas"]["Record"];
export type RecordPlace = components["schemas"]["RecordPlace"];
export type Redo = components["schemas"]["Redo"];
export type RemoveRecord = components["schemas"]["RemoveRecord"];
export type Rename = components["schemas"]["Rename"];
export type Reparent = components["schemas"]["Reparent"];
export type Reset = components["schemas"]["Reset"];
export type Restack = components["schemas"]["Restack"];
export type Revert = components["schemas"]["Revert"];
export type Set = components["schemas"]["Set"];
export type SetPlace = components["schemas"]["SetPlace"];
export type SetValue = components["schemas"]["SetValue"];
export type SetZIndex = components["schemas"]["SetZIndex"];
export type Skip = components["schemas"]["Skip"];
export type SnapContext = components["schemas"]["SnapContext"];
export type SortByY = components["schemas"]["SortByY"];
export type Undo = components["schemas"]["Undo"];
export type Ungroup = components["schemas"]["Ungroup"];
export type WorkPlane = components["schemas"]["WorkPlane"];

export type AnyCommand =
  | CreateAsset
  | CreateFolder
  | MoveToFolder
  | CreateEnum
  | CreateClass
  | CreateFrame
  | CutFrames
  | Place
  | Delete
  | Duplicate
  | Paste
  | Set
  | Reset
  | Rename
  | Move
  | Align
  | Distribute
  | Reparent
  | SetZIndex
  | Restack
  | SortByY
  | Group
  | JoinGroup
  | LeaveGroup
  | Ungroup
  | MoveGroup
  | CreateContainer
  | AddCollider
  | FitToSprite
  | Batch
  | Undo
  | Redo
  | Revert;

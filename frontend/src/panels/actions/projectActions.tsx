// The actions on the project as a whole.

import type { Id } from "../../model/document/records";
import { chooseFiles, chooseFolder, chooseImages } from "../../ui/chooseFiles";
import { navigate } from "../../ui/Link";
import { replaceable, replaceImage } from "../assets/replacing";
import { uploadImages } from "../assets/uploads";
import { ArchiveDialog } from "../audit/ArchiveDialog";
import { AuditDialog } from "../audit/AuditDialog";
import { ForkDialog } from "../audit/ForkDialog";
import { DownloadDialog } from "../levels/DownloadDialog";
import { ExportDialog } from "../levels/ExportDialog";
import { FolderDialog } from "../levels/FolderDialog";
import { importLevels } from "../levels/importing";
import { OWN_FOLDER, UpdateDialog } from "../levels/UpdateDialog";
import { RecordDialog } from "../recording/RecordDialog";
import { PreviewDialog } from "../top/PreviewDialog";
import { RenameProjectDialog } from "../top/RenameProjectDialog";
import { ShareDialog } from "../top/ShareDialog";
import type { Action } from "./action";
import { hasScene } from "./conditions";

export const PROJECT_ACTIONS = {
  upload: {
    label: "Upload images…",
    keys: ["Mod+U"],
    edits: true,
    run: (bench) => chooseImages(true, (files) => void uploadImages(bench, files)),
  },
  replaceImage: {
    label: "Replace image…",
    edits: true,
    when: ({ editor }) => editor.assets.value.length === 1 && Boolean(replaceable(editor.document, editor.asset.value)),
    run: (bench) => {
      const texture = replaceable(bench.editor.document, bench.editor.asset.value);
      chooseImages(false, ([image]) => void (texture && image && replaceImage(bench, texture, image)));
    },
  },
  importLevels: {
    label: "Import levels…",
    keys: ["Mod+I"],
    edits: true,
    run: (bench) => chooseFiles((files) => void importLevels(bench, files)),
  },
  importFolder: {
    label: "Import a folder…",
    edits: true,
    run: (bench) => chooseFolder((files) => void importLevels(bench, files)),
  },
  exportScene: {
    label: "Export scene…",
    keys: ["Mod+E"],
    when: (bench) => !bench.guest && hasScene(bench),
    run: ({ dialog, editor }) => dialog.set(<ExportDialog scene={editor.document.require(editor.owner.value as Id)} />),
  },
  updateFromFolder: {
    label: "Update from a folder…",
    edits: true,
    run: ({ dialog }) => chooseFolder((files) => dialog.set(<UpdateDialog files={files} />), OWN_FOLDER),
  },
  updateFromFiles: {
    label: "Update from files…",
    edits: true,
    run: ({ dialog }) => chooseFiles((files) => dialog.set(<UpdateDialog files={files} />)),
  },
  downloadAll: {
    label: "Download all",
    when: ({ guest }) => !guest,
    run: ({ dialog }) => dialog.set(<DownloadDialog />),
  },
  keepFolder: {
    label: "Keep a folder in step…",
    when: ({ guest }) => !guest,
    run: ({ dialog }) => dialog.set(<FolderDialog />),
  },
  preview: {
    label: "Preview…",
    keys: ["P"],
    when: hasScene,
    run: ({ dialog }) => dialog.set(<PreviewDialog />),
  },
  record: {
    label: "Record a run…",
    when: ({ guest, editor }) => !guest && editor.document.get(editor.owner.value)?.kind === "scene",
    run: ({ dialog, editor }) => dialog.set(<RecordDialog scene={editor.document.require(editor.owner.value as Id)} />),
  },
  share: { label: "Share…", when: ({ guest }) => !guest, run: ({ dialog }) => dialog.set(<ShareDialog />) },
  team: {
    label: "Team page",
    when: ({ guest }) => !guest,
    run: ({ project }) => navigate(`/projects/${project}/team`),
  },
  benchmarks: {
    label: "Benchmarks",
    when: ({ guest }) => !guest,
    run: ({ project }) => navigate(`/projects/${project}/benchmarks`),
  },
  renameProject: {
    label: "Rename project…",
    when: ({ live }) => live.status.value.role === "owner",
    run: ({ dialog }) => dialog.set(<RenameProjectDialog />),
  },
  audit: { label: "Audit…", when: ({ guest }) => !guest, run: ({ dialog }) => dialog.set(<AuditDialog />) },
  duplicateProject: {
    label: "Duplicate project…",
    when: ({ guest }) => !guest,
    run: ({ dialog, project, live, closeDialog }) =>
      dialog.set(<ForkDialog project={project} name={live.name.value} onClose={closeDialog} />),
  },
  downloadArchive: {
    label: "Download archive",
    when: ({ guest }) => !guest,
    run: ({ dialog, project, live, closeDialog }) =>
      dialog.set(<ArchiveDialog project={project} name={live.name.value} onClose={closeDialog} />),
  },
  projects: { label: "All projects", run: () => navigate("/") },
} satisfies Record<string, Action>;

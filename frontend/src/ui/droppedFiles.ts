// The files of a drop, with all that is in its folders.

export interface PathedFile {
  readonly file: File;
  /** From the folder that holds what was dropped or chosen, with slashes. */
  readonly path: string;
}

/** Inside a folder, these are left out. A checkout's `.git` alone can be larger than any upload. */
export function isHidden(name: string): boolean {
  return name.startsWith(".");
}

/** Call it while the event is being handled, since the browser empties `data` afterwards. */
export async function droppedFiles(data: DataTransfer): Promise<PathedFile[]> {
  const found = [...data.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesOf(entry) : file ? [{ file, path: file.name }] : [];
  });
  return (await Promise.all(found)).flat();
}

async function filesOf(entry: FileSystemEntry): Promise<PathedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ file, path: entry.fullPath.replace(/^\//, "") }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const more = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const entries: FileSystemEntry[] = [];
  // Chromium gives a hundred at a time.
  for (let some = await more(); some.length > 0; some = await more()) entries.push(...some);
  return (await Promise.all(entries.filter(({ name }) => !isHidden(name)).map(filesOf))).flat();
}

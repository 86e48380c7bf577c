// A copy in the home cannot tell how the user runs the package that it came from, so `attach` notes that.
import path from 'node:path';
import { isHermesError } from '@hermes/plugin-api';
import { editTextFile, ignoring, makeFolder, readTextFile } from '@hermes/system';

export const commandFile = (folder: string) => path.join(folder, 'command');

/** What the user types, in any folder, to run the binary. */
export function readCommand(folder: string, binaryName: string): string {
  return ignoring(isHermesError, () => readTextFile(commandFile(folder))) ?? binaryName;
}

/** Notes a command for {@link readCommand}. The binary's plain name needs no file. */
export async function saveCommand(
  folder: string,
  binaryName: string,
  command: string,
): Promise<void> {
  if (readCommand(folder, binaryName) === command) return;
  makeFolder(folder);
  await editTextFile(commandFile(folder), () => command);
}

// The copy of the hook that agents run. It lives in the home, so it outlasts npx's cache.
import fs from 'node:fs';
import path from 'node:path';
import {
  hookScriptFile,
  installRuntime,
  readCommand,
  saveCommand,
  runtimeState,
  type Runtime,
  type RuntimeState,
} from '@hermes/attach';
import { editTextFile, ownCommand } from '@hermes/system';
import { version } from '../../package.json';
import { BINARY } from '../commands/command-name';
import { stateFolder } from '../state/layout';

const bundleFolder = (home: string) => path.join(stateFolder(home), 'bin');

/** The home whose copy lies in this folder. */
export const homeOfBundle = (folder: string) => path.resolve(folder, '../..');

/** The script that agents run. */
export const launcherFile = (home: string) => hookScriptFile(bundleFolder(home));

/** The command to name in an attached agent, which may run in any folder. */
export const savedCommand = (home: string) => readCommand(bundleFolder(home), BINARY.name);

/** Notes how the user ran this binary. */
export const saveOwnCommand = (home: string) =>
  saveCommand(bundleFolder(home), BINARY.name, ownCommand(BINARY).anywhere);

/** The file that the command of version 0.1 runs. Another agent may still have that command. */
const formerEntry = (home: string) => path.join(bundleFolder(home), 'hook.cjs');

function runtimeIn(dist: string): Runtime {
  const names = fs
    .readdirSync(dist)
    .filter((name) => /^(hook|host|client|lib-.*)\.cjs$/.test(name));
  return {
    version,
    origin: path.resolve(dist, '..'),
    files: Object.fromEntries(names.map((name) => [`dist/${name}`, path.join(dist, name)])),
    skipsShell: true,
  };
}

export function bundleState(dist: string, home: string): RuntimeState {
  const state = runtimeState(bundleFolder(home), runtimeIn(dist));
  return state === 'missing' && fs.existsSync(formerEntry(home)) ? 'out of date' : state;
}

export async function copyBundle(dist: string, home: string): Promise<void> {
  await installRuntime(bundleFolder(home), runtimeIn(dist));
  if (fs.existsSync(formerEntry(home)))
    await editTextFile(formerEntry(home), () => "require('./runtime/current/dist/hook.cjs');\n");
}

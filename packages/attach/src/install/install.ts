// Copies a runtime into its folder, where it outlasts npx's cache, an upgrade and an uninstall.
import fs from 'node:fs';
import path from 'node:path';
import { printable } from '@hermes/plugin-api';
import {
  fileError,
  hasErrorCode,
  ignoring,
  inheritOwner,
  isSystemError,
  makeFolder,
  readTextFile,
  replaceFile,
  sha256,
  withLock,
} from '@hermes/system';
import { AttachError } from '../errors';
import { commandFile } from '../folder/command';
import { runFolder, sweepHosts } from '../folder/host-files';
import { SHARED_PROTECTIONS } from '../folder/protections';
import { currentName, currentRuntime, originFile, runtimesFolder } from '../folder/runtime-files';
import { hookScriptFile } from './commands';
import { hookScript, PERL_CLIENT, runScript, type ScriptOptions } from './scripts';

/** A program that serves hooks. */
export interface Runtime extends ScriptOptions {
  version: string;
  /** The folder of the package that it comes from. When that is upgraded, the next host renews the copy. */
  origin: string;
  /**
   * For each path in the copy, the file to take it from, or its bytes. `dist/host.cjs` must call
   * `serve`, and `dist/client.cjs` must call `runClient`.
   */
  files: Record<string, string | Buffer>;
}

export type RuntimeState = 'up to date' | 'out of date' | 'missing';

/** Two builds of one version get different names. */
function nameOf({ version, files }: Runtime, copy?: string): string {
  const digests = Object.entries(files).map(([name, source]) => {
    const content = ignoring(['ENOENT'], () => contentOf(copy ? path.join(copy, name) : source));
    return `${name} ${content ? sha256(content) : ''}`;
  });
  return `${version}-${sha256(digests.sort().join('\n')).slice(0, 12)}`;
}

const contentOf = (source: string | Buffer) =>
  typeof source === 'string' ? fs.readFileSync(source) : source;

/** The hook script comes last, as it uses the others. */
function scriptsOf(folder: string, runtime: Runtime): [file: string, text: string][] {
  return [
    [path.join(folder, 'ask.pl'), PERL_CLIENT],
    [hookScriptFile(folder), hookScript(runtime)],
  ];
}

/** Whether the folder holds exactly this runtime. A damaged copy is out of date. */
export function runtimeState(folder: string, runtime: Runtime): RuntimeState {
  if (!fs.existsSync(hookScriptFile(folder))) return 'missing';
  const name = nameOf(runtime);
  const isCurrent =
    currentName(folder) === name &&
    nameOf(runtime, currentRuntime(folder)) === name &&
    fs.existsSync(path.join(folder, 'run.sh')) &&
    scriptsOf(folder, runtime).every(([file, text]) => readTextFile(file) === text);
  return isCurrent ? 'up to date' : 'out of date';
}

/** Installs or renews a runtime and the clients. Running hosts keep their version until their agents end. */
export async function installRuntime(folder: string, runtime: Runtime): Promise<void> {
  const paths = [folder, process.execPath];
  if (process.platform === 'win32' || paths.some((each) => printable(each) !== each)) {
    const problem = 'Attaching needs /bin/sh, and paths with no control characters.';
    throw new AttachError('cannot-attach', problem, 'Use Linux, macOS or WSL, and a plain path.');
  }
  try {
    makeFolder(runtimesFolder(folder));
    await withLock(runtimesFolder(folder), async () => {
      const [name, previous] = [nameOf(runtime), currentName(folder)];
      copyFiles(folder, runtime, name);
      if (name !== previous) pointTo(folder, name);
      const files: [string, string][] = [
        [originFile(folder), runtime.origin],
        [path.join(folder, 'run.sh'), runScript(process.execPath)],
        ...scriptsOf(folder, runtime),
      ];
      for (const [file, text] of files)
        if (readTextFile(file) !== text) await replaceFile(file, text);
      // A client that has just started may still need the previous version.
      if (name !== previous) removeUnused(folder, ['current', name, previous]);
    });
  } catch (error) {
    throw isSystemError(error) ? fileError('write', folder, error) : error;
  }
}

function copyFiles(folder: string, runtime: Runtime, name: string): void {
  const copy = path.join(runtimesFolder(folder), name);
  if (nameOf(runtime, copy) === name) return;
  const staging = `${copy}.new`;
  fs.rmSync(staging, { recursive: true, force: true });
  for (const [file, source] of Object.entries(runtime.files)) {
    fs.mkdirSync(path.dirname(path.join(staging, file)), { recursive: true, mode: 0o700 });
    fs.writeFileSync(path.join(staging, file), contentOf(source));
  }
  inheritOwner(staging, { recursive: true });
  fs.rmSync(copy, { recursive: true, force: true });
  fs.renameSync(staging, copy);
}

function pointTo(folder: string, name: string): void {
  const link = `${currentRuntime(folder)}.new`;
  fs.rmSync(link, { force: true });
  fs.symlinkSync(name, link);
  inheritOwner(link);
  try {
    fs.renameSync(link, currentRuntime(folder));
  } catch (error) {
    // A tool that copies or syncs a home may have turned the link into a folder.
    if (!hasErrorCode(error, 'EISDIR')) throw error;
    fs.rmSync(currentRuntime(folder), { recursive: true });
    fs.renameSync(link, currentRuntime(folder));
  }
}

function removeUnused(folder: string, kept: (string | undefined)[]): void {
  const used = [...kept, ...sweepHosts(folder).map(({ runtime }) => runtime)];
  for (const name of fs.readdirSync(runtimesFolder(folder))) {
    if (!used.includes(name))
      fs.rmSync(path.join(runtimesFolder(folder), name), { recursive: true, force: true });
  }
}

/** Removes what `installRuntime` and the hosts wrote, the hook script first. Running hosts then end. */
export function removeRuntime(folder: string): void {
  const files = ['ask.pl', 'run.sh', SHARED_PROTECTIONS].map((name) => path.join(folder, name));
  for (const file of [
    hookScriptFile(folder),
    ...files,
    originFile(folder),
    commandFile(folder),
    runFolder(folder),
    runtimesFolder(folder),
  ])
    fs.rmSync(file, { recursive: true, force: true });
}

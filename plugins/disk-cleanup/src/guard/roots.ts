import os from 'node:os';
import path from 'node:path';
import { isRecord, type Environment } from '@hermes/plugin-api';
import {
  isAtOrBelow,
  isBelow,
  listFolder,
  readTextFile,
  selfAndAncestors,
  tryParseJson,
  userHome,
} from '@hermes/system';
import { lstat, realFolder } from '../disk/paths';
import { readJsonLines } from '../disk/state-files';
import { CleanupError } from '../errors';
import { SCRATCH_PREFIX, usedTempDirsFile } from '../state/layout';
import { HOME_MARKERS, markersIn } from './project-markers';

const TEMP_ROOT_PREFIX = 'hermes-';

export function isWindowsMount(file: string): boolean {
  return /^\/mnt\/[a-z](\/|$)/i.test(file);
}

/** The folders that hold the temp roots. Scratch folders are made in the first. */
export function defaultTempDirs(env: Environment): string[] {
  if (env.HERMES_CLEANUP_TEMP_DIRS) return env.HERMES_CLEANUP_TEMP_DIRS.split(path.delimiter);
  return process.platform === 'win32'
    ? [os.tmpdir()]
    : [env.TMPDIR || env.TMP || env.TEMP || '/tmp', '/tmp'];
}

/** The only places where anything is ever removed: the home, and the user's `hermes-*` temp folders. */
export class Roots {
  readonly home: string;
  readonly userHome: string;
  readonly tempDirs: string[];
  /** How the path of a temp root begins. */
  readonly #prefixes: string[];

  constructor(home: string, tempDirs: readonly string[], env: Environment) {
    this.home = realFolder(home);
    this.userHome = realFolder(userHome(env));
    this.tempDirs = [...new Set(tempDirs.map((folder) => realFolder(path.resolve(folder))))];
    const used = readJsonLines(usedTempDirsFile(this.home)).filter(
      (each) => typeof each === 'string',
    );
    this.#prefixes = [
      ...this.tempDirs.map((folder) => path.join(folder, TEMP_ROOT_PREFIX)),
      ...used.map((folder) => path.join(folder, SCRATCH_PREFIX)),
    ];
    const fault = this.#homeFault();
    if (!fault) return;
    throw new CleanupError(
      'unsafe-home',
      `disk-cleanup will not work in ${home}: ${fault}.`,
      'Set HERMES_HOME to a folder that only Hermes uses.',
    );
  }

  /** The root that a real path is in, by its spelling alone. */
  containing(file: string): string | undefined {
    if (isAtOrBelow(this.home, file)) return this.home;
    const prefix = this.#prefixes.find((each) => file.startsWith(each));
    const end = file.indexOf(path.sep, prefix?.length);
    return prefix && (end < 0 ? file : file.slice(0, end));
  }

  /** Whether a real path is in a temp root, which a reboot may empty. */
  isTemporary(file: string): boolean {
    return (this.containing(file) ?? this.home) !== this.home;
  }

  /** The real path of a ledger path that reaches its root through a link, as in a linked home. */
  realPath(file: string): string {
    if (this.containing(file)) return file;
    for (const prefix of selfAndAncestors(file).slice(1).reverse()) {
      const real = realFolder(prefix);
      if (this.containing(real) === real) return real + file.slice(prefix.length);
    }
    return file;
  }

  /** The temp folders with a root's name. The guard tells which of them are the user's. */
  tempRoots(): string[] {
    const folders = new Set(this.#prefixes.map((prefix) => path.dirname(prefix)));
    const roots = [...folders].flatMap((folder) =>
      listFolder(folder)
        .filter((name) => name.startsWith(TEMP_ROOT_PREFIX))
        .map((name) => path.join(folder, name)),
    );
    return roots.filter((root) => this.containing(root) === root && !isAtOrBelow(root, this.home));
  }

  #homeFault(): string | undefined {
    const { home, userHome: user } = this;
    if (home === path.dirname(home)) return 'it is the top of the file system';
    if (home === user) return 'it is your own home folder';
    // Hermes may give its tools `<home>/home` as their HOME, which the guard treats as work.
    if (isBelow(home, user) && !isAtOrBelow(path.join(home, 'home'), user))
      return 'it holds your own home folder';
    if (this.tempDirs.includes(home)) return "it is the system's temp folder";
    if (isWindowsMount(home)) return 'it is on a Windows mount';
    const stats = lstat(home);
    const harmless = ['.git', 'node_modules', ...HOME_MARKERS];
    const marker = (stats ? markersIn(home, stats) : []).find((each) =>
      each === 'package.json' ? !isNameless(path.join(home, each)) : !harmless.includes(each),
    );
    return marker && `it is a project (it has ${marker})`;
  }
}

/** `npm install` in the home, for a plugin, leaves a package.json with no name. */
function isNameless(file: string): boolean {
  const json = tryParseJson(readTextFile(file));
  return isRecord(json) && !json.name;
}

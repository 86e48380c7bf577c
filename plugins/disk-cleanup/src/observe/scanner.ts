import fs from 'node:fs';
import path from 'node:path';
import { errorCode, hasErrorCode } from '@hermes/system';
import { locate } from '../disk/paths';
import { rethrowUnexpected } from '../errors';
import type { Guard } from '../guard/guard';
import type { AuditLog } from '../state/audit-log';
import { categorizer, type Categorize } from './categories';

/** How many entries of one folder, and of one call's new folders together, are examined. */
export const SCAN_LIMIT = 20_000;

/** Looks at the places that a call names. What it leaves out is logged. */
export class Scanner {
  readonly categorize: Categorize;

  constructor(
    readonly guard: Guard,
    private readonly log?: AuditLog,
  ) {
    this.categorize = categorizer(guard.roots.home);
  }

  skip(file: string, why: string): void {
    if (this.guard.roots.containing(file)) this.log?.add(`SKIP: ${file} (${why})`);
  }

  /** Examines each path. One that the system refuses, such as an overlong name, does not hide the rest. */
  each(files: Iterable<string>, examine: (file: string) => void): void {
    for (const file of files) {
      try {
        if (!file.includes('\0')) examine(file);
      } catch (error) {
        rethrowUnexpected(error);
        if (hasErrorCode(error, 'ENOENT', 'ENOTDIR', 'ENAMETOOLONG')) continue;
        this.skip(file, `it cannot be examined: ${errorCode(error) ?? error.message}`);
      }
    }
  }

  realPaths(files: string[]): string[] {
    const real: string[] = [];
    this.each(new Set(files), (file) => real.push(locate(file, '')));
    return real;
  }

  /** The subfolders and candidate files of a folder, or `undefined` if it has too many entries. */
  list(folder: string): string[] | undefined {
    const directory = fs.opendirSync(folder, { bufferSize: 512 });
    try {
      const names: string[] = [];
      for (let count = 0, entry; (entry = directory.readSync()); count++) {
        if (count >= SCAN_LIMIT) {
          const why = `over ${SCAN_LIMIT} entries, so only files that the call names are seen`;
          this.skip(folder, why);
          return undefined;
        }
        if (!entry.isFile() || this.categorize(folder + path.sep + entry.name))
          names.push(entry.name);
      }
      return names;
    } finally {
      directory.closeSync();
    }
  }

  /** The paths that begin as a `mktemp` template does. */
  startingWith(start: string): string[] {
    let files: string[] = [];
    this.each([path.dirname(start)], (folder) => {
      files = fs.readdirSync(folder).map((name) => path.join(folder, name));
    });
    return files.filter((file) => file.startsWith(start));
  }
}

import fs from 'node:fs';
import {
  ignoring,
  isAtOrBelow,
  isSystemError,
  readTextFile,
  replaceFile,
  selfAndAncestors,
  tryParseJson,
} from '@hermes/system';
import * as v from 'valibot';
import { CLOCK_SLACK_MS } from '../disk/identity';
import { lstat } from '../disk/paths';
import { CleanupError } from '../errors';
import type { Entry } from './entry';

const ForgottenFile = v.object({ paths: v.record(v.string(), v.array(v.string())) });

/** The paths that the user forgot or restored, which are left alone with all that is in them. */
export class Forgotten {
  /** Each path, with those below it that were tracked by hand afterwards. */
  readonly #paths: Map<string, string[]>;
  readonly #savedAt: number;
  #isChanged = false;

  constructor(private readonly file: string) {
    this.#paths = new Map(read(file));
    this.#savedAt = lstat(file)?.mtimeMs ?? 0;
  }

  covers(file: string): boolean {
    if (this.#paths.size === 0) return false;
    return selfAndAncestors(file).some((above) => {
      const exceptions = this.#paths.get(above);
      return exceptions && !exceptions.some((exception) => isAtOrBelow(exception, file));
    });
  }

  add(file: string): void {
    this.#paths.set(file, []);
    this.#isChanged = true;
  }

  /** For a wanted file that leaves the ledger. The next cleanup would adopt cron output again. */
  preventAdoption({ path: file, category }: Entry): void {
    if (category === 'cron-output') this.add(file);
  }

  /** Makes an exception for a path that is now tracked by hand. */
  exempt(file: string): void {
    if (!this.covers(file)) return;
    this.#paths.delete(file);
    for (const above of selfAndAncestors(file)) this.#paths.get(above)?.push(file);
    this.#isChanged = true;
  }

  /** Stops forgetting the paths from `top` down to `file`. They were absent at `absentAt`, so the forgotten files are gone. */
  dropIfReplaced(top: string, file: string, absentAt: number): void {
    // A forget or a restore after that time may apply to the new file, so nothing is dropped.
    if (this.#paths.size === 0 || this.#savedAt > absentAt - CLOCK_SLACK_MS) return;
    for (const above of selfAndAncestors(file).filter((each) => isAtOrBelow(top, each))) {
      if (this.#paths.delete(above)) this.#isChanged = true;
    }
  }

  dropGone(): void {
    for (const file of this.#paths.keys()) {
      // A path that cannot be examined may still be there.
      if (ignoring(isSystemError, () => !lstat(file))) this.#isChanged = this.#paths.delete(file);
    }
  }

  /** Call it under the lock. */
  async save(): Promise<void> {
    if (!this.#isChanged) return;
    const data = { version: 1, paths: Object.fromEntries(this.#paths) };
    if (this.#paths.size === 0) fs.rmSync(this.file, { force: true });
    else await replaceFile(this.file, `${JSON.stringify(data, null, 2)}\n`);
    this.#isChanged = false;
  }
}

function read(file: string): [string, string[]][] {
  const text = readTextFile(file);
  if (text === undefined) return [];
  const data = tryParseJson(text);
  if (v.is(ForgottenFile, data)) return Object.entries(data.paths);
  throw new CleanupError(
    'damaged-state',
    `${file} is damaged, so it is not known which paths you wanted kept, and nothing is removed.`,
    'Correct it, or delete it and forget those paths again.',
  );
}

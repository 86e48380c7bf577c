import fs from 'node:fs';
import { readText, replaceFile } from '@hermes/config';
import { HermesError, isRecord } from '@hermes/plugin-api';
import { CLOCK_SLACK_MS } from '../disk/identity';
import { isAtOrBelow, lstat, selfAndAncestors } from '../disk/paths';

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

  /** For a path that is now tracked by hand. */
  lift(file: string): void {
    if (!this.covers(file)) return;
    this.#paths.delete(file);
    for (const above of selfAndAncestors(file)) this.#paths.get(above)?.push(file);
    this.#isChanged = true;
  }

  /** For a path, from `top` down, that was absent at some time: the one forgotten earlier is gone. */
  dropIfReplaced(top: string, file: string, absentAt: number): void {
    // A forget or a restore since then may be about this very file.
    if (this.#paths.size === 0 || this.#savedAt > absentAt - CLOCK_SLACK_MS) return;
    for (const above of selfAndAncestors(file).filter((each) => isAtOrBelow(top, each))) {
      if (this.#paths.delete(above)) this.#isChanged = true;
    }
  }

  dropGone(): void {
    for (const file of this.#paths.keys()) {
      try {
        if (!lstat(file)) this.#isChanged = this.#paths.delete(file);
      } catch {
        // It may still be there.
      }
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
  const text = readText(file)?.text;
  if (text === undefined) return [];
  try {
    const data: unknown = JSON.parse(text);
    const isList = (value: unknown) =>
      Array.isArray(value) && value.every((item) => typeof item === 'string');
    if (isRecord(data) && isRecord(data.paths) && Object.values(data.paths).every(isList)) {
      return Object.entries(data.paths as Record<string, string[]>);
    }
  } catch {
    // Reported below, like any other damage.
  }
  throw new HermesError(
    'damaged-state',
    `${file} is damaged, so it is not known which paths you wanted kept, and nothing is removed.`,
    'Correct it, or delete it and forget those paths again.',
  );
}

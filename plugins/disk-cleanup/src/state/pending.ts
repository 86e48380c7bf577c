// The pending requests for automatic cleanups. They are on the disk, so any process can handle them.
import fs from 'node:fs';
import path from 'node:path';
import { listFolder } from '@hermes/system';
import { lstat } from '../disk/paths';
import { readJsonLines, writePrivateFile } from '../disk/state-files';

const RETRY = '.retry';

export interface PendingSession {
  id: string | undefined;
  /** Some of its files were in use. The next cleanup looks again, but none is started for them. */
  isRetry: boolean;
  file: string;
}

export class Pending {
  readonly #folder: string;
  /** Exists from an automatic cleanup's first removal until it has run to its end, and names its batch in the trash. */
  readonly #unfinished: string;

  constructor(stateFolder: string) {
    this.#folder = path.join(stateFolder, 'pending');
    this.#unfinished = path.join(stateFolder, 'unfinished');
  }

  /** Each request has a file of its own, so a cleanup that is running cannot mark a new one as done. */
  add(id: string | undefined, { isRetry = false } = {}): void {
    const name = `${Date.now()}-${Math.random().toString(36).slice(2)}${isRetry ? RETRY : ''}`;
    writePrivateFile(path.join(this.#folder, name), JSON.stringify(id ?? null));
  }

  names(): string[] {
    return listFolder(this.#folder);
  }

  read(name: string): PendingSession {
    const file = path.join(this.#folder, name);
    const [id] = readJsonLines(file);
    return { id: typeof id === 'string' ? id : undefined, isRetry: name.endsWith(RETRY), file };
  }

  remove({ file }: PendingSession): void {
    fs.rmSync(file, { force: true });
  }

  /** The names of the requests that call for a cleanup. */
  due(): string[] {
    return this.names()
      .filter((name) => !name.endsWith(RETRY))
      .concat(this.isUnfinished() ? 'unfinished' : []);
  }

  isUnfinished(): boolean {
    return lstat(this.#unfinished) !== undefined;
  }

  unfinishedBatch(): number | undefined {
    const [batch] = readJsonLines(this.#unfinished);
    return typeof batch === 'number' ? batch : undefined;
  }

  markUnfinished(batch: number): void {
    if (this.unfinishedBatch() !== batch) writePrivateFile(this.#unfinished, String(batch));
  }

  markFinished(): void {
    fs.rmSync(this.#unfinished, { force: true });
  }
}

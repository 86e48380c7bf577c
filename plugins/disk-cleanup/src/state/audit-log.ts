import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { fileError, flush } from '@hermes/config';
import { printable } from '@hermes/plugin-api';
import { fileStamp, lstat } from '../disk/paths';
import { MB } from '../disk/size';

const ROTATE_AT = 10 * MB;

/** cleanup.log, in the Python original's form. A log that cannot be written stops nothing. */
export class AuditLog {
  #messages: string[] = [];

  constructor(
    private readonly file: string,
    private readonly now: () => number,
    private readonly warn: (message: string) => void,
  ) {}

  add(message: string): void {
    this.#messages.push(message);
  }

  /** Appends the messages so far in one write, which other processes' lines cannot split. */
  flush(): void {
    if (this.#messages.length === 0) return;
    const time = new Date(this.now()).toISOString().slice(0, 19).replace('T', ' ');
    const lines = this.#messages.splice(0).map((message) => `[${time}] ${printable(message)}\n`);
    try {
      fs.mkdirSync(path.dirname(this.file), { recursive: true, mode: 0o700 });
      fs.appendFileSync(this.file, lines.join(''), { mode: 0o600 });
    } catch (error) {
      this.warn(fileError('write', this.file, error).message);
    }
  }

  /** Call it under the lock. */
  async rotate(): Promise<void> {
    const dated = this.file.replace(/\.log$/, `-${fileStamp(this.now())}.log`);
    try {
      if ((lstat(this.file)?.size ?? 0) < ROTATE_AT || lstat(dated) || lstat(`${dated}.gz`)) return;
      fs.renameSync(this.file, dated);
      const { gzip } = process.getBuiltinModule('node:zlib');
      const compressed = await promisify(gzip)(await fs.promises.readFile(dated));
      fs.writeFileSync(`${dated}.gz`, compressed, { mode: 0o600 });
      await flush(`${dated}.gz`);
      fs.unlinkSync(dated);
    } catch (error) {
      this.warn(fileError('compress', dated, error).message);
    }
  }
}

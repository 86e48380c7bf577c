import fs from 'node:fs';
import { promisify } from 'node:util';
import { printable } from '@hermes/plugin-api';
import { fileError, replaceFile } from '@hermes/system';
import { fileStamp, lstat } from '../disk/paths';
import { MB } from '../disk/size';
import { writePrivateFile } from '../disk/state-files';
import { rethrowUnexpected } from '../errors';

const ROTATE_AT = 10 * MB;

/** cleanup.log, in the Python original's form. A log that cannot be written stops nothing. */
export class AuditLog {
  /** What went wrong without stopping the work, for the caller to show. */
  readonly warnings = new Set<string>();
  readonly #messages: string[] = [];

  constructor(
    private readonly file: string,
    private readonly now: () => number,
  ) {}

  add(message: string): void {
    this.#messages.push(message);
  }

  /** Turns a file system or user error into a warning. A bug is rethrown. */
  warnOf(error: unknown, action: string, file: string): void {
    rethrowUnexpected(error);
    this.warnings.add(fileError(action, file, error).message);
  }

  flush(): void {
    if (this.#messages.length === 0) return;
    const time = new Date(this.now()).toISOString().slice(0, 19).replace('T', ' ');
    const lines = this.#messages.splice(0).map((message) => `[${time}] ${printable(message)}\n`);
    try {
      writePrivateFile(this.file, lines.join(''), 'a');
    } catch (error) {
      this.warnOf(error, 'write', this.file);
    }
  }

  /** Call it under the lock. */
  async rotate(): Promise<void> {
    const dated = this.file.replace(/\.log$/, `-${fileStamp(this.now())}.log`);
    try {
      if ((lstat(this.file)?.size ?? 0) < ROTATE_AT || lstat(dated) || lstat(`${dated}.gz`)) return;
      fs.renameSync(this.file, dated);
      const gzip = promisify(process.getBuiltinModule('node:zlib').gzip);
      await replaceFile(`${dated}.gz`, await gzip(await fs.promises.readFile(dated)));
      fs.unlinkSync(dated);
    } catch (error) {
      this.warnOf(error, 'compress', dated);
    }
  }
}

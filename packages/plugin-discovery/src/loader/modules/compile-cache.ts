import fs from 'node:fs';
import path from 'node:path';
import { errorMessage } from '@hermes/plugin-api';
import { hasErrorCode, isOwnedByUser, isSystemError, sha256 } from '@hermes/system';

/**
 * Compiled code on disk, one file for each source file. Its first line is a hash of the compiler's
 * whole input and of the code, so a stale or half-written file is never used.
 */
export class CompileCache {
  readonly #folder: string;

  constructor(
    private readonly home: string,
    private readonly logDebug: (message: string) => void,
  ) {
    this.#folder = path.join(home, 'cache', 'compiled-plugins');
  }

  /** The code that is stored under `name` for this `input`, else what `compile` returns. */
  remember(name: string, input: string, compile: () => string): string {
    const file = path.join(this.#folder, sha256(name));
    const stamp = (code: string) => `${sha256(JSON.stringify([name, input, code]))}\n`;

    const stored = this.#orSkip(() => readPrivateFile(file)) ?? '';
    const storedCode = stored.slice(stored.indexOf('\n') + 1);
    if (stored === stamp(storedCode) + storedCode) return storedCode;

    const code = compile();
    this.#orSkip(() => {
      // Another user, root included, must not leave files here that the owner cannot replace.
      if (!isOwnedByUser(fs.statSync(this.home))) return;
      fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      fs.rmSync(file, { force: true });
      fs.writeFileSync(file, stamp(code) + code, { mode: 0o600, flag: 'wx' });
    });
    return code;
  }

  #orSkip<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      if (!isSystemError(error) && !hasErrorCode(error, 'ERR_FS_EISDIR')) throw error;
      this.logDebug(`The cache of compiled plugins was not used: ${errorMessage(error)}`);
      return undefined;
    }
  }
}

/** Reads a file only if nobody but this user can have written it. */
function readPrivateFile(file: string): string | undefined {
  if (!fs.existsSync(file)) return undefined;
  const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;
  const descriptor = fs.openSync(file, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  try {
    const stats = fs.fstatSync(descriptor);
    // Windows has no such modes. There the home is in the user's own profile.
    const isShared = process.platform !== 'win32' && (stats.mode & 0o022) !== 0;
    const isPrivate = stats.isFile() && isOwnedByUser(stats) && !isShared;
    return isPrivate ? fs.readFileSync(descriptor, 'utf8') : undefined;
  } finally {
    fs.closeSync(descriptor);
  }
}

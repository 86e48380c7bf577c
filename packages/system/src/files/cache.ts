import fs from 'node:fs';
import path from 'node:path';
import { ignoring, isSystemError } from '../errors';
import { sha256 } from '../text/sha256';
import { inheritOwner } from './owner';

/** Results of parsing, keyed by the text itself, so that none can be stale. */
export interface Cache {
  /** The key is stored, so for a text that holds secrets it must be a hash. */
  remember<Value>(text: string, parse: () => Promise<Value>, key?: string): Promise<Value>;
  /** Stores what was used since the last save, and drops the rest. A failed write is ignored. */
  save(): void;
}

// Below this, parsing again costs less than leaving a file in someone's home.
const MIN_PARSED_LENGTH = 4096;

/**
 * Opens a cache that may be missing, damaged or unwritable. With no file it lives in memory.
 * `parser` is the URL of the module that parses: results of another build of it are not served.
 */
export function openCache(file?: string, parser = import.meta.url): Cache {
  let known: Map<string, unknown> | undefined;
  let used = new Map<string, unknown>();
  let parsedLength = 0;

  return {
    async remember<Value>(text: string, parse: () => Promise<Value>, key = text) {
      known ??= file === undefined ? new Map() : load(file, parser);
      let value = known.get(key) as Value | undefined;
      if (value === undefined) {
        value = await parse();
        parsedLength += text.length;
        known.set(key, value);
      }
      used.set(key, value);
      return value;
    },
    save() {
      if (used.size === 0) return;
      if (file !== undefined && parsedLength >= MIN_PARSED_LENGTH) store(file, parser, used);
      [known, used, parsedLength] = [used, new Map<string, unknown>(), 0];
    },
  };
}

function checksumOf(parser: string, body: string): string {
  const { ino, size, ctimeMs } = fs.statSync(new URL(parser));
  return sha256(`${ino}:${size}:${ctimeMs}:${body}`);
}

function load(file: string, parser: string): Map<string, unknown> {
  const entries = ignoring(isSystemError, () => {
    const [checksum, body = ''] = fs.readFileSync(file, 'utf8').split('\n');
    return checksum === checksumOf(parser, body) ? (JSON.parse(body) as []) : [];
  });
  return new Map(entries);
}

function store(file: string, parser: string, values: Map<string, unknown>): void {
  const { isDeepStrictEqual } = process.getBuiltinModule('node:util');
  // JSON turns `.inf` into null, and a value that it would alter must be parsed each time.
  const storable = [...values].filter(([, value]) =>
    isDeepStrictEqual(structuredClone(value), structuredClone(JSON.parse(JSON.stringify(value)))),
  );
  const body = JSON.stringify(storable);
  const folder = path.dirname(file);
  // Without the file, the next run parses again.
  ignoring(isSystemError, () => {
    if (!fs.existsSync(folder)) {
      fs.mkdirSync(folder);
      inheritOwner(folder);
    }
    // Not atomic, and need not be: a torn file fails its checksum.
    fs.rmSync(file, { force: true });
    fs.writeFileSync(file, `${checksumOf(parser, body)}\n${body}`, { mode: 0o600, flag: 'wx' });
    inheritOwner(file);
  });
}

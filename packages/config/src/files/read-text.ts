import fs from 'node:fs';
import { errorCode, HermesError } from '@hermes/plugin-api';
import { fileError } from './file-error';

const AS_UTF8 = { encoding: 'utf8' } as const;
const SUSPECT = /[\0\uFFFD]/;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

export interface TextFile {
  /** With its byte-order mark, if it has one, so that writing it back changes nothing. */
  text: string;
  encoding: Encoding;
}

/** Reads a text file, or gives `undefined` if there is none. Refuses bytes that would not survive. */
export function readText(file: string, { maxBytes = Infinity } = {}): TextFile | undefined {
  try {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats) return undefined;
    // Opening a pipe would wait for ever.
    if (!stats.isFile()) {
      throw new HermesError('not-a-file', `${file} is not a regular file.`, 'Move it away.');
    }
    if (stats.size > maxBytes) {
      const limit = `${maxBytes / 2 ** 20} MB`;
      throw new HermesError('too-large', `${file} is above the limit of ${limit}.`, 'Shorten it.');
    }
    const text = fs.readFileSync(file, AS_UTF8);
    return SUSPECT.test(text) ? decode(fs.readFileSync(file), file) : { text, encoding: 'utf-8' };
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw fileError('read', file, error);
  }
}

function decode(bytes: Buffer, file: string): TextFile {
  const mark = bytes.length % 2 === 0 && bytes.length > 0 ? bytes.readUInt16BE() : 0;
  if (mark === 0xfffe) return { text: bytes.toString('utf16le'), encoding: 'utf-16le' };
  if (mark === 0xfeff) return { text: bytes.swap16().toString('utf16le'), encoding: 'utf-16be' };

  const text = bytes.toString('utf8');
  const fault = SUSPECT.exec(text);
  if (!fault || (!text.includes('\0') && Buffer.from(text).equals(bytes))) {
    return { text, encoding: 'utf-8' };
  }
  throw new HermesError(
    'bad-encoding',
    `${file}:${position(text, fault.index)}: this is not UTF-8 text.`,
    'Save the file as UTF-8.',
  );
}

export function encodeText({ text, encoding }: TextFile): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf16le');
  return encoding === 'utf-16le' ? bytes : bytes.swap16();
}

/** An offset as `line:column`. */
export function position(text: string, offset: number): string {
  const lines = text.slice(0, offset).split('\n');
  return `${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
}

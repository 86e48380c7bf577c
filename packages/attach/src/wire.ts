// What a client and a host send each other. After an upgrade a new client reaches an old host, so
// this format must not change.
//
//   request: <bytes of words> <bytes of input>\n<working folder>\0<word>\0<word>…<input>
//   answer:  =<one line>\n, or !<why there is none>\n
import { AttachError } from './errors';

/** A request with more input than this is refused. */
export const MAX_REQUEST_BYTES = 64 * 2 ** 20;

/** The timeout to give an agent. Some agents run a call whose hook times out, so clients give up first. */
export const HOOK_TIMEOUT_MS = 3_600_000;
export const GIVE_UP_MS = HOOK_TIMEOUT_MS - 60_000;

/** What a host tells the client that started it, once it listens. Anything else is why it cannot. */
export const READY = 'ready';

/** What a hook sends to the host. */
export interface HookRequest {
  /** The arguments of the hook's command. */
  words: string[];
  cwd: string;
  /** The hook's stdin. */
  input: Buffer;
}

export function encodeRequest({ words, cwd, input }: HookRequest): Buffer {
  if (input.length > MAX_REQUEST_BYTES) throw tooLarge();
  const head = Buffer.from([cwd, ...words].join('\0'));
  return Buffer.concat([Buffer.from(`${head.length} ${input.length}\n`), head, input]);
}

const MAX_HEADER_BYTES = 32;
const MAX_WORDS_BYTES = 2 ** 16;

/** Gathers the pieces of one request. */
export class RequestReader {
  #chunks: Buffer[] = [];
  #length = 0;
  #sizes: { header: number; words: number; total: number } | undefined;

  /** Returns the request once it is whole. Throws as soon as its header is wrong or too large. */
  add(chunk: Buffer): HookRequest | undefined {
    this.#chunks.push(chunk);
    this.#length += chunk.length;
    this.#sizes ??= readSizes(Buffer.concat(this.#chunks).toString('latin1', 0, MAX_HEADER_BYTES));
    if (!this.#sizes || this.#length < this.#sizes.total) return undefined;
    const { header, words: wordBytes, total } = this.#sizes;
    const bytes = Buffer.concat(this.#chunks.splice(0));
    const [cwd = '', ...words] = bytes.toString('utf8', header, header + wordBytes).split('\0');
    return { cwd, words, input: bytes.subarray(header + wordBytes, total) };
  }
}

function readSizes(start: string) {
  if (!start.includes('\n') && start.length < MAX_HEADER_BYTES) return undefined;
  const match = /^(\d+) (\d+)\n/.exec(start);
  if (!match) throw new AttachError('host-failed', 'The request has no header.', 'Attach again.');
  const [header, words, input] = [match[0].length, Number(match[1]), Number(match[2])];
  if (words > MAX_WORDS_BYTES || input > MAX_REQUEST_BYTES) throw tooLarge();
  return { header, words, total: header + words + input };
}

export function tooLarge(): Error {
  const problem = `The event is above the limit of ${MAX_REQUEST_BYTES / 2 ** 20} MB.`;
  return new AttachError('request-too-large', problem, 'Send less at a time.');
}

export const encodeAnswer = (line: string) => `=${line}\n`;
export const encodeFailure = (cause: string) => `!${cause.replaceAll('\n', ' ')}\n`;

/** Returns the answer in all that a host sent. Throws if it sent a failure, or did not finish. */
export function decodeAnswer(sent: string): string {
  if (!sent.endsWith('\n')) throw hostDied();
  const line = sent.slice(1, -1);
  if (sent.startsWith('=')) return line;
  throw new AttachError('host-failed', line, 'Try again.');
}

export function hostDied(): Error {
  return new AttachError('host-died', 'The host ended before it answered.', 'Try again.');
}

import { errorMessage } from '@hermes/plugin-api';
import { asSentence } from '@hermes/system';

const MAX_CAUSE_LENGTH = 1000;
const WORD = /[\p{L}\p{N}_-]{4,}/gu;
/** A word that shares this many consecutive characters with a value counts as a quote of it. */
const PIECE_LENGTH = 8;

/** The error of a plugin that did not load. It was made before any event, so it cannot quote an event's secrets. */
export class NotLoadedError extends Error {}

/**
 * Why a handler failed, as a sentence. A message often quotes the input that the handler choked on,
 * so each word of it that is also in `unredacted` is left out.
 */
export function causeOf(error: unknown, unredacted: unknown): string {
  const message = errorMessage(error).trim();
  if (error instanceof NotLoadedError) return asSentence(message);
  const text = textsOf(unredacted, new Set()).join('\n');
  const isQuoted = (word: string) => {
    for (let start = 0; start === 0 || start + PIECE_LENGTH <= word.length; start++) {
      if (text.includes(word.slice(start, start + PIECE_LENGTH))) return true;
    }
    return false;
  };
  // A secret that is cut in two would no longer be masked.
  const shortened =
    message.length > MAX_CAUSE_LENGTH
      ? message.slice(0, MAX_CAUSE_LENGTH).replace(/\S*$/, '…')
      : message;
  return asSentence(shortened.replace(WORD, (word) => (isQuoted(word) ? '…' : word)));
}

/** Every key, text and number in a value. */
function textsOf(value: unknown, seen: Set<unknown>): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  if (typeof value !== 'object' || value === null || seen.has(value)) return [];
  seen.add(value);
  if (value instanceof Error) return [value.message];
  if (ArrayBuffer.isView(value)) return [new TextDecoder().decode(value as Uint8Array)];
  const isList = Symbol.iterator in value;
  const parts = isList ? [...(value as Iterable<unknown>)] : Object.entries(value).flat();
  return parts.flatMap((part) => textsOf(part, seen));
}

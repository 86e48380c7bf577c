import { sha256 } from '@hermes/system';

/** Stands for a word of a command in the state files, since any word may be a secret. */
export function digestOf(word: string): string {
  return `/${sha256(word).slice(0, 10)}`;
}

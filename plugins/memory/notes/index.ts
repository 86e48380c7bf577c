import path from 'node:path';
import { defineMemoryProvider, isVisitorScope } from '@hermes/plugin-api';
import { expandTilde, ExpiringFolder, sha256 } from '@hermes/system';
import { MAX_NOTE_LENGTH, shorten } from './markdown';
import { NoteFile } from './note-file';

const MAX_RECALLED_NOTES = 100;
const MAX_RECALLED_LENGTH = 10_000;
/** Beside the file in use, this many stay indexed, with this many characters in all. */
const MAX_INDEXED_FILES = 1000;
const MAX_INDEXED_LENGTH = 20_000_000;

/** Each scope has a file of its own, so that no note's text can reach into another scope. */
function fileOfScope(mainFile: string, scope: string | undefined): string {
  if (scope === undefined) return mainFile;
  // The label only helps a person find the file. It is the hash that keeps scopes apart.
  const id = JSON.stringify(scope);
  const label = id.replace(/[^a-z0-9]/gi, '').slice(0, 32) || 'scope';
  const { dir, name } = path.parse(mainFile);
  return path.join(dir, `${name}.scopes`, `${label}-${sha256(id).slice(0, 32)}.md`);
}

export default defineMemoryProvider(({ home, env, settings }) => {
  const mainFile = path.resolve(home, expandTilde(String(settings.file), env));
  const { dir, name } = path.parse(mainFile);
  const visitors = new ExpiringFolder(path.join(dir, `${name}.visitors`), '.md');
  /** By scope. The least recently used comes first. */
  const indexed = new Map<string | undefined, NoteFile>();

  function notesOf(scope: string | undefined): NoteFile {
    const file = isVisitorScope(scope) ? visitors.use(scope) : fileOfScope(mainFile, scope);
    const notes = indexed.get(scope) ?? new NoteFile(file);
    indexed.delete(scope);
    let length = [...indexed.values()].reduce((sum, { size }) => sum + size, 0);
    for (const [oldest, { size }] of indexed) {
      if (indexed.size <= MAX_INDEXED_FILES && length <= MAX_INDEXED_LENGTH) break;
      indexed.delete(oldest);
      length -= size;
    }
    indexed.set(scope, notes);
    return notes;
  }

  return {
    async remember(text, { scope } = {}) {
      const note = shorten(text.trim(), MAX_NOTE_LENGTH).replaceAll('\r', '');
      if (note !== '') await notesOf(scope).add(note);
    },
    async recall(query, { scope, limit = Number(settings.limit) } = {}) {
      const found = await notesOf(scope).search(query, Math.min(limit, MAX_RECALLED_NOTES));
      let length = 0;
      return found
        .filter((text) => (length += text.length) <= MAX_RECALLED_LENGTH)
        .map((text) => ({ text }));
    },
    forget: ({ scope }) => notesOf(scope).remove(),
    close: () => visitors.sweep(),
  };
});

import path from 'node:path';
import { defineMemoryProvider } from '@hermes/plugin-api';
import { editTextFile, expandTilde, readTextFile, sha256 } from '@hermes/system';
import MiniSearch from 'minisearch';

// These match nearly every note, so a search for them would recall unrelated notes.
const STOP_WORDS = new Set(
  'a an and are at be do does for how i in is it me my of on or that the to was what you'.split(
    ' ',
  ),
);

/** A note is a list item or a paragraph, so that people can write them by hand too. */
function parseNotes(markdown: string): string[] {
  return markdown
    .replaceAll('\r', '')
    .replace(/^#+ .*/gm, '')
    .split(/\n(?=[-*+] )|\n\n(?! )/)
    .map((note) =>
      note
        .trim()
        .replace(/^[-*+] /, '')
        .replace(/\n {2}/g, '\n'),
    )
    .filter((note) => note !== '');
}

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
  let indexed: { markdown: string; notes: string[]; search: MiniSearch } | undefined;

  function currentIndex(file: string) {
    const markdown = readTextFile(file) ?? '';
    if (indexed?.markdown === markdown) return indexed;
    const notes = parseNotes(markdown);
    const search = new MiniSearch({
      fields: ['text'],
      processTerm: (term) => (STOP_WORDS.has(term.toLowerCase()) ? null : term.toLowerCase()),
      searchOptions: { prefix: (term) => term.length > 3, fuzzy: (term) => term.length > 4 && 0.2 },
    });
    search.addAll(notes.map((text, id) => ({ id, text })));
    return (indexed = { markdown, notes, search });
  }

  return {
    async remember(text, { scope } = {}) {
      const note = text.replaceAll('\r', '').trim();
      await editTextFile(fileOfScope(mainFile, scope), (markdown = '') => {
        if (note === '' || parseNotes(markdown).includes(note)) return markdown;
        const newline = markdown.includes('\r\n') ? '\r\n' : '\n';
        const gap = markdown === '' || markdown.endsWith('\n') ? '' : newline;
        return `${markdown}${gap}- ${note.replaceAll('\n', `${newline}  `)}${newline}`;
      });
    },
    recall(query, { scope, limit = Number(settings.limit) } = {}) {
      const { notes, search } = currentIndex(fileOfScope(mainFile, scope));
      return search
        .search(query)
        .slice(0, limit)
        .map(({ id }) => ({ text: notes[id as number] ?? '' }));
    },
  };
});

import path from 'node:path';
import { editTextFile, expandTilde, readTextFile } from '@hermes/config';
import { defineMemoryProvider } from '@hermes/plugin-api';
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

export default defineMemoryProvider(({ home, env, settings }) => {
  const file = path.resolve(home, expandTilde(String(settings.file), env));
  let indexed: { markdown: string; notes: string[]; search: MiniSearch } | undefined;

  function currentIndex() {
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
    async remember(text) {
      const note = text.replaceAll('\r', '').trim();
      await editTextFile(file, (markdown = '') => {
        if (note === '' || parseNotes(markdown).includes(note)) return markdown;
        const newline = markdown.includes('\r\n') ? '\r\n' : '\n';
        const gap = markdown === '' || markdown.endsWith('\n') ? '' : newline;
        return `${markdown}${gap}- ${note.replaceAll('\n', `${newline}  `)}${newline}`;
      });
    },
    recall(query, { limit = Number(settings.limit) } = {}) {
      const { notes, search } = currentIndex();
      return search
        .search(query)
        .slice(0, limit)
        .map(({ id }) => ({ text: notes[id as number] ?? '' }));
    },
  };
});

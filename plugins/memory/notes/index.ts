import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { defineMemoryProvider, HermesError } from '@hermes/plugin-api';
import MiniSearch from 'minisearch';

// These match nearly every note, and so would recall the irrelevant.
const FILLER = new Set(
  'a an and are at be do does for how i in is it me my of on or that the to was what you'.split(
    ' ',
  ),
);

/** A note is a list item or a paragraph, so that people can write them by hand too. */
function parseNotes(markdown: string): string[] {
  return markdown
    .replace(/^\uFEFF|\r/g, '')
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

function readMarkdown(file: string): string {
  const markdown = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  if (!markdown.includes('\0')) return markdown;
  throw new HermesError('bad-encoding', `${file} is not UTF-8 text.`, 'Save it as UTF-8.');
}

export default defineMemoryProvider(({ home, env, settings }) => {
  const file = path.resolve(
    home,
    String(settings.file).replace(/^~(?=\/)/, () => env.HOME ?? os.homedir()),
  );
  let indexed: { markdown: string; notes: string[]; search: MiniSearch } | undefined;

  function currentIndex() {
    const markdown = readMarkdown(file);
    if (indexed?.markdown === markdown) return indexed;
    const notes = parseNotes(markdown);
    const search = new MiniSearch({
      fields: ['text'],
      processTerm: (term) => (FILLER.has(term.toLowerCase()) ? null : term.toLowerCase()),
      searchOptions: { prefix: (term) => term.length > 3, fuzzy: (term) => term.length > 4 && 0.2 },
    });
    search.addAll(notes.map((text, id) => ({ id, text })));
    return (indexed = { markdown, notes, search });
  }

  return {
    async remember(text) {
      const note = text.replaceAll('\r', '').trim();
      const markdown = readMarkdown(file);
      if (note === '' || parseNotes(markdown).includes(note)) return;
      const newline = markdown.includes('\r\n') ? '\r\n' : '\n';
      const gap = markdown === '' || markdown.endsWith('\n') ? '' : newline;
      const item = `${gap}- ${note.replaceAll('\n', `${newline}  `)}${newline}`;
      fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
      // Only ever appended to, so other writers and the user's own edits need no lock.
      await fs.promises.appendFile(file, item, { mode: 0o600, flush: true });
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

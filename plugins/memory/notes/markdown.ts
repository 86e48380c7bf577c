/** The most characters that are stored of a new note, and the size of a passage of a longer one. */
export const MAX_NOTE_LENGTH = 4000;

/** A large file is parsed in pieces of about this many characters. */
const PIECE_LENGTH = 50_000;
const PASSAGE = new RegExp(
  String.raw`\S.{0,${MAX_NOTE_LENGTH - 1}}(?!\S)|\S{1,${MAX_NOTE_LENGTH}}`,
  'gsu',
);
const OMISSION = ' […] ';

/** Keeps both ends of a long text, as the question about a pasted document is at one of them. */
export function shorten(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const half = Math.floor((maxLength - OMISSION.length) / 2);
  // A cut may fall inside a character of two code units.
  return `${text.slice(0, half)}${OMISSION}${text.slice(-half)}`.replace(/\p{Surrogate}/gu, '');
}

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

/** Yields each note, and a long one as several passages. It parses only as far as it is read. */
export function* notesIn(markdown: string): Generator<string> {
  const startOfNote = /\n(?=[-*+] |\r?\n\S)/g;
  for (let start = 0; start < markdown.length;) {
    startOfNote.lastIndex = start + PIECE_LENGTH;
    const end = startOfNote.exec(markdown)?.index ?? markdown.length;
    for (const note of parseNotes(markdown.slice(start, end))) {
      if (note.length <= MAX_NOTE_LENGTH) yield note;
      else for (const [passage] of note.matchAll(PASSAGE)) yield passage;
    }
    start = end;
  }
}

/** What follows `before` in `after`, if that is only new list items. */
export function appendedItems(before: string, after: string): string | undefined {
  if (!after.startsWith(before)) return undefined;
  const rest = after.slice(before.length);
  const startsItem = before.endsWith('\n') ? /^[-*+] / : /^\r?\n[-*+] /;
  return rest === '' || startsItem.test(rest) ? rest : undefined;
}

/** What a patch does to one file. */
export interface PatchedFile {
  action: 'add' | 'update' | 'delete';
  path: string;
  /** The new path of a file that is moved. */
  moveTo?: string;
  /** The lines of all its hunks, as they were. */
  from: string;
  /** The same lines afterwards. For a new file, this is its content. */
  to: string;
}

type Section = Omit<PatchedFile, 'from' | 'to'> & { lines: string[] };

const FILE_HEADER = /^\*\*\*\s*(Add|Update|Delete|Move)\s*(File|to):(.+)/s;
const DIFF_HEADER = /^(?:---|\+\+\+) (?:[ab]\/)?([^\t]*)/;
const NO_FILE = '/dev/null';

/** Reads a unified diff, or a patch in the `*** Begin Patch` form that Hermes and Codex use. */
export function parsePatch(patch: string): PatchedFile[] {
  const sections: Section[] = [];
  const lines = patch.split(/\r?\n/);
  for (let index = 0; index < lines.length; index++) {
    const [line = '', next = ''] = lines.slice(index, index + 2);
    // Codex accepts an indented header.
    const [, verb, noun, rest = ''] = FILE_HEADER.exec(line.trim()) ?? [];
    const current = sections.at(-1);
    if (noun === 'to' && current && current.moveTo === undefined) {
      current.moveTo = rest.trim();
    } else if (verb) {
      sections.push(fileSection(verb, rest.trim()));
    } else if (line.startsWith('--- ') && next.startsWith('+++ ')) {
      sections.push(diffSection(line, next));
      index++;
    } else {
      current?.lines.push(line);
    }
  }
  return sections.map(({ lines: body, ...file }) => ({
    ...file,
    from: sideOf(body, '-'),
    to: sideOf(body, '+'),
  }));
}

function fileSection(verb: string, path: string): Section {
  const arrow = verb === 'Move' ? path.indexOf('->') : -1;
  if (arrow >= 0) {
    const moveTo = path.slice(arrow + 2).trim();
    return { action: 'update', path: path.slice(0, arrow).trim(), moveTo, lines: [] };
  }
  const action = verb === 'Add' ? 'add' : verb === 'Delete' ? 'delete' : 'update';
  return { action, path, lines: [] };
}

function diffSection(...headers: [string, string]): Section {
  const [path = '', newPath = ''] = headers.map((header) => DIFF_HEADER.exec(header)?.[1]);
  if (path === NO_FILE) return { action: 'add', path: newPath, lines: [] };
  if (newPath === NO_FILE) return { action: 'delete', path, lines: [] };
  return { action: 'update', path, ...(newPath !== path && { moveTo: newPath }), lines: [] };
}

function sideOf(lines: string[], sign: string): string {
  const kept = lines.filter((line) => line.startsWith(sign) || line.startsWith(' '));
  return kept.map((line) => line.slice(1)).join('\n');
}

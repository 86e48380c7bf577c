import type { FileEffect } from '@hermes/plugin-api';

/** A line that names a file, in the `*** Begin Patch` form that Hermes and Codex use. */
const FILE_HEADER = /^\s*\*\*\*\s*(Add|Update|Delete|Move)\s*(File|to):\s*(.+?)\s*$/;
const DIFF_HEADER = /^(?:---|\+\+\+) (?:[ab]\/)?([^\t]+)/;

interface Section {
  files: string[];
  isNew: boolean;
  lines: string[];
}

/** What a patch does to each file, in that form or as a unified diff. */
export function splitPatch(patch: string): FileEffect[] {
  const sections: Section[] = [];
  const lines = patch.split(/\r?\n/);
  for (let index = 0; index < lines.length; index++) {
    const [line = '', next = ''] = lines.slice(index, index + 2);
    const [, action, noun, named] = FILE_HEADER.exec(line) ?? [];
    const current = sections.at(-1);
    if (named !== undefined && noun === 'to' && current) {
      current.files.push(named);
    } else if (named !== undefined) {
      sections.push({ files: named.split(/\s*->\s*/), isNew: action === 'Add', lines: [] });
    } else if (line.startsWith('--- ') && next.startsWith('+++ ')) {
      const names = [line, next].flatMap((header) => DIFF_HEADER.exec(header)?.[1] ?? []);
      const files = [...new Set(names)].filter((name) => name !== '/dev/null');
      sections.push({ files, isNew: names[0] === '/dev/null', lines: [] });
      index++;
    } else {
      current?.lines.push(line);
    }
  }
  return sections.map(({ files: writes, isNew, lines: body }) => {
    const [from, to] = [sideOf(body, '-'), sideOf(body, '+')];
    return isNew ? { writes, content: to } : { writes, edits: [{ from, to }] };
  });
}

function sideOf(lines: string[], sign: string): string {
  const kept = lines.filter((line) => line.startsWith(sign) || line.startsWith(' '));
  return kept.map((line) => line.slice(1)).join('\n');
}

import fs from 'node:fs';
import path from 'node:path';
import { hasErrorCode } from '@hermes/config';
import { TimeSlice } from '../disk/time-slice';
import { topLevelName } from '../disk/paths';
import { walk } from '../disk/walk';
import { markersIn } from '../guard/project-markers';

/** Below the top level, only this many names are looked for in a reply. */
const MAX_INNER_NAMES = 2000;

/**
 * The top-level entries of a scratch folder that a reply names, or that hold a file which it names.
 * Installs and clones are not searched: "README.md" in a reply is seldom the one in a clone.
 */
export async function entriesNamedIn(reply: string, scratch: string): Promise<string[]> {
  const named = new Set<string>();
  let innerNames = 0;
  await walk(scratch, new TimeSlice(), {
    visit(file: string, stats: fs.Stats) {
      const [name, entry = ''] = [path.basename(file), topLevelName(scratch, file)];
      const isTop = path.dirname(file) === scratch;
      if ((isTop || (stats.isFile() && name.includes('.'))) && isNamed(reply, name))
        named.add(entry);
      if (!isTop) innerNames++;
      return (
        stats.isDirectory() &&
        innerNames < MAX_INNER_NAMES &&
        name !== 'node_modules' &&
        markersIn(file, stats).length === 0
      );
    },
    // A folder that cannot be read keeps its entry when the cleanup meets it.
    onError(_, error) {
      if (!hasErrorCode(error, 'EACCES', 'EPERM', 'bad-name')) throw error;
    },
  });
  return [...named];
}

/** A plain word, such as "clone", counts only in a path, in quotes or in bold. */
function isNamed(reply: string, name: string): boolean {
  return [name, encodeURI(name), name.replaceAll(' ', '\\ ')].some((form) => {
    for (let at = reply.indexOf(form); at >= 0; at = reply.indexOf(form, at + 1)) {
      const [before, after] = [
        reply.charAt(at - 1),
        reply.slice(at + form.length, at + form.length + 2),
      ];
      if (/[a-z\d]/i.test(before) || /^[._-]?[a-z\d]/i.test(after)) continue;
      if (name.includes('.') || /[/\\`'"*[]/.test(before) || /^[/\\]/.test(after)) return true;
    }
    return false;
  });
}

import type fs from 'node:fs';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { hasErrorCode } from '@hermes/system';
import { realFolder, topLevelName } from '../disk/paths';
import { TimeSlice } from '../disk/time-slice';
import { walk } from '../disk/walk';
import { markersIn } from '../guard/project-markers';

/** Below the top level, only this many names are looked for in a reply. */
const MAX_INNER_NAMES = 2000;
const MAX_GLOBS = 20;
/** The kinds of file that are made for a person to look at. */
const DOCUMENT = /\.(md|pdf|html?|csv|xlsx?|docx?|pptx?|png|jpe?g|gif|webp|svg|mp[34]|webm)$/i;

/** The last message of a turn, and the files that it names. */
export class Reply {
  private constructor(
    private readonly text: string,
    private readonly matchesGlob: (name: string) => boolean,
  ) {}

  static async read(reply: string): Promise<Reply> {
    // Markdown and shells escape with a backslash, and links with a percent sign.
    const text = [reply, reply.replace(/\\(?=[\W_])/g, ''), unescape(reply)].join('\n');
    return new Reply(text, await globsIn(text));
  }

  hasName(name: string): boolean {
    return isNamed(this.text, name) || this.matchesGlob(name);
  }

  hasPath(file: string): boolean {
    return this.text.includes(file) && this.hasName(path.basename(file));
  }

  /** Whether it has a file's name or, for a document, ends a path at the file's folder. */
  names(file: string): boolean {
    if (this.hasName(path.basename(file))) return true;
    const rests = DOCUMENT.test(file) ? this.text.split(path.dirname(file)).slice(1) : [];
    return rests.some((after) => !/^([/\\][\w.*{%-]*[\w*]|[\w-])/.test(after));
  }
}

/**
 * The top-level entries of a scratch folder that a reply names, or that hold a file which it names.
 * Clones are not searched, since "README.md" in a reply is seldom a clone's. In other projects, only
 * the documents at the top are.
 */
export async function entriesNamedIn(text: string, scratch: string): Promise<string[]> {
  const reply = await Reply.read(text);
  const named = new Set<string>();
  const projects = new Set<string>();
  let innerNames = 0;

  await walk(scratch, new TimeSlice(), {
    visit(file: string, stats: fs.Stats) {
      const [name, folder] = [path.basename(file), path.dirname(file)];
      const [isTop, isInProject] = [folder === scratch, projects.has(folder)];
      const counts = isTop || (!stats.isDirectory() && (isInProject ? DOCUMENT : /\./).test(name));
      if (counts && (isTop ? reply.names(file) : reply.hasName(name))) {
        // A link is of no use without what it leads to.
        for (const each of stats.isSymbolicLink() ? [file, realFolder(file)] : [file]) {
          const entry = topLevelName(scratch, each);
          if (entry !== undefined) named.add(entry);
        }
      }
      if (!isTop) innerNames++;
      const isSearched = !isInProject && innerNames < MAX_INNER_NAMES && name !== 'node_modules';
      if (!stats.isDirectory() || !isSearched) return false;
      const markers = markersIn(file, stats);
      if (markers.length > 0) projects.add(file);
      return !markers.includes('.git');
    },
    // The cleanup keeps an entry that it cannot read, so that error can be ignored here.
    onError(_, error) {
      if (!hasErrorCode(error, 'EACCES', 'EPERM', 'bad-name')) throw error;
    },
  });
  return [...named];
}

/** A plain word, such as "clone", counts only in a path, in quotes or in bold. */
function isNamed(text: string, name: string): boolean {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const before = text.charAt(at - 1);
    const after = text.slice(at + name.length, at + name.length + 2);
    if (/[a-z\d]/i.test(before) || /^[._-]?[a-z\d]/i.test(after)) continue;
    if (/\.|^(test|tmp)_/.test(name) || /[/\\`'"*[]/.test(before) || /^[/\\]/.test(after))
      return true;
  }
  return false;
}

/** Tests a name against the patterns in a text, such as `shot-*.png`. Each must have an extension. */
async function globsIn(text: string): Promise<(name: string) => boolean> {
  const words = text.match(/[\w.*{},-]+/g) ?? [];
  const globs = words
    .filter((word) => word.length < 100)
    .map((word) => word.replace(/^\*\*|[.,]*(\*\*)?[.,]*$/g, ''))
    .filter(
      (word) => /^[^*]*(\*[^*]*){0,2}$/.test(word) && /[*{]/.test(word) && /\.[\w{]/.test(word),
    );
  if (globs.length === 0) return () => false;
  const { default: picomatch } = await import('picomatch');
  return picomatch([...new Set(globs)].slice(0, MAX_GLOBS), { dot: true });
}

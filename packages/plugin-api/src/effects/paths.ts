// The paths of an effect, as the tool will resolve them. Relative paths stay relative.
import type { ToolEffect } from './effect';
import { parsePatch } from './patch';
import type { ToolAgent } from './tool-table';

/** Returns each file that a path may mean. */
type ReadPath = (path: string) => string[];

const UNICODE_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;

/** The agents whose tools do not take a path literally. */
const PATH_READERS: Partial<Record<ToolAgent, ReadPath>> = {
  'claude-code': (path) => [path.trim()],
  pi: (path) => [fromFileUrl(path.replace(UNICODE_SPACE, ' ').replace(/^@/, ''))],
  // Gemini CLI drops an "@" only if no such file exists, and not all of its tools decode a path.
  gemini(path) {
    const plain = path.replaceAll('\0', '');
    const names = [plain.replace(/^@[\\/]*/, ''), plain];
    // A relative path is joined to the workspace first, so an escaped slash cannot make it absolute.
    const decode = (name: string) => decoded(fromFileUrl(name).replace(/^%2f/i, './'));
    return [...names.map(decode), ...names];
  },
};

const readAsAnyAgent: ReadPath = (path) => [
  ...Object.values(PATH_READERS).flatMap((read) => read(path)),
  path,
];

function fromFileUrl(path: string): string {
  return path.startsWith('file://') && URL.canParse(path) ? decoded(new URL(path).pathname) : path;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    // A "%" that starts no escape is part of the name.
    return path;
  }
}

/** Adds the files of a patch to `writes`, and the places of a search to `reads`. */
export function withPaths(effect: ToolEffect): ToolEffect {
  const { patch, search } = effect;
  if (patch === undefined && !search && !effect.reads) return effect;
  const patched = () =>
    parsePatch(patch ?? '').flatMap(({ path, moveTo }) => [path, moveTo ?? path]);
  const writes = effect.writes?.length ? effect.writes : [...new Set(patched())];
  if (!search || effect.reads) return { ...effect, writes };
  const { paths, glob } = search;
  const globs = glob === undefined ? [] : paths.map((path) => `${path}/${glob}`);
  return { ...effect, writes, reads: [...paths, ...globs] };
}

/** Resolves paths as an agent's tools do. If the agent is not known, each reading is listed. */
export function withResolvedPaths(effect: ToolEffect, agent?: ToolAgent): ToolEffect {
  const read = agent ? PATH_READERS[agent] : readAsAnyAgent;
  return read ? mapPaths(effect, read) : effect;
}

/**
 * Makes an effect from any source fit to show to a guard: a patch gets its `writes`, a search its
 * `reads`, and `~` becomes the user's home folder.
 */
export function completeEffect(effect: ToolEffect, userHome: string): ToolEffect {
  return mapPaths(withPaths(effect), (path) => {
    const match = /^~(?:([a-z_][\w-]*)(?=\/))?(\/.*)?$/s.exec(path);
    if (!match) return [path];
    const [, user, rest = ''] = match;
    // Another user's home is most likely beside this one.
    if (user) return [userHome.replace(/[^/]*$/, user) + rest, path];
    // A tool that takes "~" for a folder's name can leave that folder again.
    return rest.includes('/..') ? [userHome + rest, path] : [userHome + rest];
  });
}

function mapPaths(effect: ToolEffect, read: ReadPath): ToolEffect {
  const mapped = { ...effect };
  const readAll = (paths: string[]) =>
    paths.flatMap((path) => {
      const readings = [...new Set(read(path))].filter(Boolean);
      if (readings.length > 1) mapped.guessed = true;
      return readings.length > 0 ? readings : [path];
    });
  if (effect.writes) mapped.writes = [...new Set(readAll(effect.writes))];
  if (effect.reads) mapped.reads = [...new Set(readAll(effect.reads))];
  if (effect.search) mapped.search = { ...effect.search, paths: readAll(effect.search.paths) };
  return mapped;
}

// Where a project declares its plugins, and where the home keeps those that the user has trusted.
import fs from 'node:fs';
import path from 'node:path';
import { rootHome } from '@hermes/config';
import { isBelow, realPath, selfAndAncestors, sha256, userHome } from '@hermes/system';
import { errorAt } from './errors';
import type { ResolvedOptions } from './options';

/** In a project's folder in the home. Without it, nothing in that folder runs. */
export const TRUST_FILE = '.trust.json';

/** A folder whose plugins a team shares, most often a repository's root. */
export interface Project {
  /** A real path. */
  root: string;
  /** The file that pins its plugins. */
  pinsFile: string;
  /** The folder of the plugins that are committed with it. */
  committedFolder: string;
  /** The folder in the home that has the trusted copy of each. */
  trustedFolder: string;
}

const projectsFolder = (home: string) => path.join(home, 'plugins', '.projects');

export function projectAt(
  root: string,
  { home, projectFolder = '.hermes' }: ResolvedOptions,
): Project {
  return {
    root,
    pinsFile: path.resolve(root, projectFolder, 'plugins.json'),
    committedFolder: path.resolve(root, projectFolder, 'plugins'),
    trustedFolder: path.join(projectsFolder(home), sha256(root).slice(0, 32)),
  };
}

/** A cloned repository could hold a link that sends a read or a write to any of the user's files. */
export function assertInProject({ root, pinsFile, committedFolder }: Project): void {
  for (const file of [path.dirname(pinsFile), pinsFile, committedFolder]) {
    const isLink = fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
    if (isLink && !isBelow(root, realPath(file) ?? root))
      throw errorAt({ file }, 'bad-config', 'This link leads out of the project.', 'Remove it.');
  }
}

/** The real working folder and each folder above it, the nearest first. */
export function foldersAbove({ cwd }: ResolvedOptions): string[] {
  return selfAndAncestors(realPath(cwd) ?? cwd);
}

/** The trusted projects that hold the working folder, the nearest first. */
export function trustedProjects(options: ResolvedOptions): Project[] {
  if (options.projectSwitch === false || !fs.existsSync(projectsFolder(options.home))) return [];
  return foldersAbove(options)
    .map((root) => projectAt(root, options))
    .filter(({ trustedFolder }) => fs.existsSync(path.join(trustedFolder, TRUST_FILE)));
}

/** The nearest project around the working folder that declares plugins, or has trusted ones. */
export function findProject(options: ResolvedOptions): Project | undefined {
  const [trusted] = trustedProjects(options);
  for (const root of foldersAbove(options)) {
    if (root === trusted?.root) return trusted;
    const folder = path.resolve(root, options.projectFolder ?? '.hermes');
    if (!fs.existsSync(folder) || isHome(folder, options)) continue;
    if (['plugins.json', 'plugins'].some((name) => fs.existsSync(path.join(folder, name))))
      return projectAt(root, options);
  }
  return undefined;
}

/** `~/.hermes` has the name of a project's folder, and is above most projects. */
export function isHome(folder: string, { home, env }: ResolvedOptions): boolean {
  const homes = [home, rootHome(home), path.join(userHome(env), '.hermes')];
  return homes.some((each) => (realPath(each) ?? each) === (realPath(folder) ?? folder));
}

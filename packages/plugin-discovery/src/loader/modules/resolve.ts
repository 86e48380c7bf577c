import fs from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { errorMessage } from '@hermes/plugin-api';
import { errorCode } from '@hermes/system';
import type { Jiti } from 'jiti';
import type { JitiLibrary } from '../../sources/bundling';
import { findModuleFile } from '../../sources/entry-module';
import { LoadError } from '../../sources/errors';
import { isOwnFile, nodeCanRun } from './packages';

/** What an import means: one of the plugin's own files, or something that is left to Node. */
type Resolution = { own: string } | { external: string };

const SOURCE_FILE = /\.([cm]?[jt]s|json)$/;

/** Resolves the imports of one plugin. */
export class Resolver {
  #jiti: Jiti | undefined;
  #tsconfigProblem: string | undefined;

  constructor(
    private readonly folder: string,
    private readonly library: JitiLibrary,
  ) {}

  resolve(specifier: string, importer: string, by: 'import' | 'require'): Resolution {
    if (isBuiltin(specifier) || /^(?!file:)[a-z]{2,}:/.test(specifier))
      return { external: specifier };
    const target = specifier.startsWith('file:') ? fileURLToPath(specifier) : specifier;
    const isPath = /^\.\.?(\/|$)/.test(target) || path.isAbsolute(target);
    // If the importer is a link, its neighbours may be beside the link or beside the real file.
    for (const from of new Set([importer, fs.realpathSync(importer)])) {
      const file =
        (isPath ? findFile(path.resolve(path.dirname(from), target)) : undefined) ??
        (by === 'require' ? resolveAsNode(target, from) : undefined) ??
        this.#resolveWithJiti(target, from);
      if (file === undefined) continue;
      const isOwn =
        SOURCE_FILE.test(file) &&
        (isPath || isOwnFile(fs.realpathSync(this.folder), file) || !nodeCanRun(file));
      return isOwn ? { own: file } : { external: file };
    }
    throw this.#notFound(specifier, isPath);
  }

  #resolveWithJiti(specifier: string, from: string): string | undefined {
    const url = (this.#jiti ??= this.#createJiti()).esmResolve(specifier, {
      parentURL: from,
      try: true,
    });
    return url && fileURLToPath(url);
  }

  /** Only the plugin's own tsconfig.json counts, not one in a folder above it. */
  #createJiti(): Jiti {
    const tsconfigPaths = path.join(this.folder, 'tsconfig.json');
    try {
      if (fs.existsSync(tsconfigPaths)) return this.library.create(this.folder, { tsconfigPaths });
    } catch (error) {
      // A tsconfig.json often extends a package that is not installed, and most plugins load without it.
      this.#tsconfigProblem = `The aliases of ${tsconfigPaths} were not read: ${errorMessage(error)}`;
    }
    return this.library.create(this.folder);
  }

  #notFound(specifier: string, isPath: boolean): Error {
    const nextStep = isPath
      ? 'Correct the path, or build the plugin.'
      : (this.#tsconfigProblem ?? `Install its dependencies in ${this.folder}.`);
    return new LoadError('missing-module', `Cannot find "${specifier}".`, nextStep);
  }
}

/** TypeScript imports `./a.ts` as `./a.js`. */
function findFile(target: string): string | undefined {
  // A folder with a package.json names its own entry.
  if (fs.existsSync(path.join(target, 'package.json'))) return undefined;
  return findModuleFile(target) ?? findModuleFile(target.replace(/\.([cm]?)js$/, '.$1ts'));
}

function resolveAsNode(specifier: string, from: string): string | undefined {
  try {
    return createRequire(from).resolve(specifier);
  } catch (error) {
    if (/^(MODULE_NOT_FOUND|ERR_PACKAGE_)/.test(errorCode(error) ?? '')) return undefined;
    throw error;
  }
}

import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isSystemError } from '@hermes/config';

/** The host is where this library is installed or, when it is linked or bundled, the main script. */
export function defaultHostDir(): string | undefined {
  const here = path.dirname(fileURLToPath(import.meta.url));
  if (here.split(path.sep).includes('node_modules')) return here;
  const script = process.argv[1];
  return script && fs.existsSync(script) ? path.dirname(fs.realpathSync(script)) : undefined;
}

/**
 * The node_modules folders that belong to a host: its own, those that it is installed in, and its
 * workspace's. A stray node_modules further up is not the host's.
 */
export function modulesBeside(hostDir: string): string[] {
  const found: string[] = [];
  let metPackage = false;
  const start = fs.existsSync(hostDir) ? fs.realpathSync(hostDir) : hostDir;
  for (let folder = start; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    const isPackage = fs.existsSync(path.join(folder, 'package.json'));
    if (path.basename(folder) === 'node_modules') {
      found.push(folder);
    } else if (folder === start || (isPackage && (!metPackage || isWorkspace(folder)))) {
      found.push(path.join(folder, 'node_modules'));
    }
    metPackage ||= isPackage || path.basename(folder) === 'node_modules';
  }
  return [...new Set(found)].reverse();
}

/** The packages in a node_modules folder whose package.json holds some text. */
export function packagesMentioning(modules: string, text: string): string[] {
  return namesIn(modules)
    .flatMap((name) =>
      name.startsWith('@')
        ? namesIn(path.join(modules, name)).map((scoped) => path.join(name, scoped))
        : [name],
    )
    .map((name) => path.join(modules, name))
    .filter((folder) => mentions(folder, text));
}

function isWorkspace(folder: string): boolean {
  return (
    fs.existsSync(path.join(folder, 'pnpm-workspace.yaml')) || mentions(folder, '"workspaces"')
  );
}

function mentions(folder: string, text: string): boolean {
  try {
    return fs.readFileSync(`${folder}${path.sep}package.json`, 'utf8').includes(text);
  } catch (error) {
    if (isSystemError(error)) return false;
    throw error;
  }
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).filter((name) => !name.startsWith('.'));
  } catch (error) {
    if (isSystemError(error)) return [];
    throw error;
  }
}

import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { hasErrorCode, isBelow } from '@hermes/system';
import { readPackageJson } from '../../sources/entry-module';

/** The package that the host provides to every plugin, installed or not. */
export const API_PACKAGE = '@hermes/plugin-api';

/** Whether a file is in a plugin's folder, and not in one of its dependencies. Both are real paths. */
export function isOwnFile(folder: string, file: string): boolean {
  return isBelow(folder, file) && !path.relative(folder, file).includes('node_modules');
}

/** Whether Node can run a package's file: it is not TypeScript, and Node finds the API if needed. */
export function nodeCanRun(file: string): boolean {
  if (/\.[cm]?tsx?$/.test(file)) return false;
  if (!/\.[cm]?js$/.test(file) || !usesApi(file)) return true;
  try {
    createRequire(file).resolve(API_PACKAGE);
    return true;
  } catch (error) {
    if (hasErrorCode(error, 'MODULE_NOT_FOUND')) return false;
    throw error;
  }
}

function usesApi(file: string): boolean {
  const { dependencies, peerDependencies } = packageJsonAbove(file);
  return (
    [dependencies, peerDependencies].some((names) => isRecord(names) && API_PACKAGE in names) ||
    fs.readFileSync(file).includes(API_PACKAGE)
  );
}

/** A package.json with no name only sets the module type of its folder. */
function packageJsonAbove(file: string): Record<string, unknown> {
  const folder = path.dirname(file);
  if (folder === file || path.basename(folder) === 'node_modules') return {};
  const json = readPackageJson(folder);
  return json.name === undefined ? packageJsonAbove(folder) : json;
}

/** A module that Node imported, in the form that compiled code expects. Its bindings stay live. */
export function toCompiledForm(namespace: Record<string, unknown>): object {
  const main = namespace.default;
  // Inheriting `then` would make the exports look like a promise.
  const hasMembers = (typeof main === 'function' || isRecord(main)) && !('then' in main);
  // Node cannot see every name that a CommonJS module exports, so the rest are inherited.
  const exports = Object.create(hasMembers ? main : null, {
    __esModule: { value: true },
  }) as object;
  for (const name of Object.keys(namespace)) {
    if (name === 'default' || name === '__esModule') continue;
    Object.defineProperty(exports, name, { enumerable: true, get: () => namespace[name] });
  }
  const wasEsModule = isRecord(main) && main.__esModule === true && 'default' in main;
  const value = wasEsModule ? main.default : 'default' in namespace ? main : exports;
  return Object.defineProperty(exports, 'default', { enumerable: 'default' in namespace, value });
}

// All that differs when a bundler has built this library into its host.
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { hasErrorCode } from '@hermes/system';
import type { Jiti, JitiOptions } from 'jiti';
import { LoadError } from './errors';

/** A copy of jiti, which compiles plugins' files and resolves their imports. It runs none of them. */
export interface JitiLibrary {
  /** Loads the library at first use. */
  create(file: string, options?: JitiOptions): Jiti;
  /** Unknown where a bundler has built it into the host. */
  version?: string;
}

// Each is set, so that no JITI_* variable changes how plugins load.
const JITI_OPTIONS: JitiOptions = {
  fsCache: false,
  moduleCache: false,
  sourceMaps: false,
  tsconfigPaths: false,
  interopDefault: true,
  debug: false,
  jsx: false,
  alias: {},
};

/** The URL of the file that holds this code. A host that is bundled as CommonJS has none. */
const url = import.meta.url as string | undefined;

/** The folder that holds this code, if it is installed in a node_modules folder. */
export function installedFolder(): string | undefined {
  return url?.includes('/node_modules/') ? path.dirname(fileURLToPath(url)) : undefined;
}

/**
 * yaml and jiti are CommonJS. In an ES module that esbuild has bundled, they can reach Node's own
 * modules only through a global `require`, so a bundled host gets one. Any other host does not.
 */
export function provideRequireIfBundled(): void {
  if (url === undefined || /\/plugin-discovery\/(dist|src)\/|\.cjs$/.test(url)) return;
  if (!('require' in globalThis)) Object.assign(globalThis, { require: createRequire(url) });
}

let jiti: Promise<JitiLibrary> | undefined;

/** Prefers the installed package, of which nothing is loaded until a file needs it. */
export function findJiti(): Promise<JitiLibrary> {
  return (jiti ??= Promise.resolve(installedJiti() ?? bundledJiti()));
}

function installedJiti(): JitiLibrary | undefined {
  if (!url) return undefined;
  const requireHere = createRequire(url);
  try {
    const { version } = requireHere('jiti/package.json') as { version: string };
    // Beside a bundled host there may be another program's, older copy.
    if (!/^2\.([7-9]|\d\d)/.test(version)) return undefined;
    const load = () => requireHere('jiti') as typeof import('jiti');
    return {
      version,
      create: (file, options) => load().createJiti(file, { ...JITI_OPTIONS, ...options }),
    };
  } catch (error) {
    if (hasErrorCode(error, 'MODULE_NOT_FOUND')) return undefined;
    throw error;
  }
}

/** This entry of jiti imports its compiler by name, so bundlers include it. */
async function bundledJiti(): Promise<JitiLibrary> {
  try {
    const { createJiti } = await import('jiti/static');
    return { create: (file, options) => createJiti(file, { ...JITI_OPTIONS, ...options }) };
  } catch (cause) {
    const problem =
      'This host was built without jiti, which compiles plugins. The plugin is not at fault.';
    const nextStep =
      'Mark "jiti" as external when bundling the host, and install it beside the bundle.';
    return {
      create() {
        throw new LoadError('no-compiler', problem, nextStep, { cause });
      },
    };
  }
}

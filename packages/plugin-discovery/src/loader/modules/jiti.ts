import { createRequire } from 'node:module';
import { hasErrorCode } from '@hermes/system';
import type { Jiti, JitiOptions } from 'jiti';
import { LoadError } from '../../sources/errors';

/** jiti, which compiles plugins' files and resolves their imports. It runs none of them. */
export interface JitiLibrary {
  /** Loads the library at first use. */
  create(file: string, options?: JitiOptions): Jiti;
  /** Unknown where a bundler has built it into the host. */
  version?: string;
}

type Exports = typeof import('jiti');

// Each is given, so that no JITI_* variable changes how plugins load.
const OPTIONS: JitiOptions = {
  fsCache: false,
  moduleCache: false,
  sourceMaps: false,
  tsconfigPaths: false,
  interopDefault: true,
  debug: false,
  jsx: false,
  alias: {},
};

let library: Promise<JitiLibrary> | undefined;

/** Prefers the installed package, of which nothing is loaded until a file needs it. */
export function findJiti(): Promise<JitiLibrary> {
  return (library ??= Promise.resolve(installed() ?? bundled()));
}

function installed(): JitiLibrary | undefined {
  // A host that is bundled as CommonJS has no import.meta.
  const here = import.meta.url as string | undefined;
  if (!here) return undefined;
  const requireHere = createRequire(here);
  try {
    const { version } = requireHere('jiti/package.json') as { version: string };
    // Beside a bundled host there may be another program's, older copy.
    if (!/^2\.([7-9]|\d\d)/.test(version)) return undefined;
    return {
      version,
      create: (file, options) =>
        (requireHere('jiti') as Exports).createJiti(file, { ...OPTIONS, ...options }),
    };
  } catch (error) {
    if (hasErrorCode(error, 'MODULE_NOT_FOUND')) return undefined;
    throw error;
  }
}

/** This entry of jiti imports its compiler by name, so bundlers include it. */
async function bundled(): Promise<JitiLibrary> {
  try {
    const { createJiti } = await import('jiti/static');
    return { create: (file, options) => createJiti(file, { ...OPTIONS, ...options }) };
  } catch (cause) {
    const error = new LoadError(
      'no-compiler',
      'This host was built without jiti, which compiles plugins. The plugin is not at fault.',
      'Mark "jiti" as external when bundling the host, and install it beside the bundle.',
      { cause },
    );
    return {
      create() {
        throw error;
      },
    };
  }
}

import vm from 'node:vm';
import { errorMessage, isRecord } from '@hermes/plugin-api';
import { asSentence } from '@hermes/system';
import type { JitiLibrary } from '../../sources/bundling';
import { errorAt } from '../../sources/errors';
import type { CompileCache } from './compile-cache';

/** The variables in scope in a module. jiti's output dictates the names that start with `jiti`. */
const VARIABLES = [
  'exports',
  'require',
  'module',
  '__filename',
  '__dirname',
  'jitiImport',
  'jitiESMResolve',
  '__importMeta',
] as const;
type ModuleScope = Record<(typeof VARIABLES)[number], unknown>;

/** What compiles a plugin's files, and where the results are kept. */
export interface Compiler {
  jiti: JitiLibrary;
  cache?: CompileCache;
}

/** Part of the cache's key. Raise it whenever `transform` below changes its output. */
const OUTPUT_VERSION = 1;
const ERROR_PREFIX = 'exports.__JITI_ERROR__ = ';

interface MetaProperty {
  node: { meta: { name: string } };
  replaceWith(node: object): void;
}

// jiti replaces `import.meta.url` and the like, but leaves `import.meta` itself.
const replaceImportMeta = {
  visitor: {
    MetaProperty(found: MetaProperty) {
      if (found.node.meta.name !== 'import') return;
      found.replaceWith({ type: 'Identifier', name: '__importMeta' });
    },
  },
};

/**
 * Turns a source file into a function. Each line keeps its number, so stack traces are accurate.
 * With `mayAwait`, an ES module's function is async, and may use top-level await.
 */
export function compile(
  file: string,
  text: string,
  mayAwait: boolean,
  { jiti, cache }: Compiler,
): (scope: ModuleScope) => unknown {
  const source = text.replace(/^#!/, '//');
  const isCommonJs = /\.c?js$/.test(file) && isScript(source);
  const async = mayAwait && !isCommonJs;
  function compiled(): string {
    const fresh = () => transform(jiti, { filename: file, source, async }, isCommonJs);
    if (!cache || !jiti.version) return fresh();
    const input = `${OUTPUT_VERSION} ${jiti.version}\n${source}`;
    return cache.remember(`${file} ${async ? 'import' : 'require'}`, input, fresh);
  }
  const code = !isCommonJs || /\bimport\s*\(/.test(source) ? compiled() : source;
  const wrapped = `(${async ? 'async ' : ''}function (${VARIABLES.join()}) {${code}\n})`;
  const run = vm.runInThisContext(wrapped, { filename: file }) as (...args: unknown[]) => unknown;
  return (scope) => run.call(scope.exports, ...VARIABLES.map((name) => scope[name]));
}

/** Converts a module to CommonJS text without running it. Throws if it has a syntax error. */
export function transform(
  jiti: JitiLibrary,
  { filename, source, async }: { filename: string; source: string; async: boolean },
  isCommonJs = false,
): string {
  const babel = isCommonJs
    ? { sourceType: 'script', parserOpts: { allowReturnOutsideFunction: true } }
    : { plugins: [replaceImportMeta] };
  const ts = /\.[cm]?tsx?$/.test(filename);
  const code = jiti.create(filename).transform({ filename, source, ts, async, babel });
  if (!code.startsWith(ERROR_PREFIX)) return code;
  const fault = JSON.parse(code.slice(ERROR_PREFIX.length)) as { line: number };
  const cause = asSentence(errorMessage(fault).trim());
  const location = { file: filename, ...(fault.line > 0 && { line: fault.line }) };
  throw errorAt(location, 'syntax-error', cause, 'Fix the plugin, or disable it.');
}

/** Node detects a `.js` file's module type in the same way: `import` and `export` do not parse in a script. */
export function isScript(source: string): boolean {
  try {
    vm.compileFunction(source, [...VARIABLES]);
    return true;
  } catch (error) {
    if (isRecord(error) && error.name === 'SyntaxError') return false;
    throw error;
  }
}

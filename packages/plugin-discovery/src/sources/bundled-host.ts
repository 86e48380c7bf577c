import { createRequire } from 'node:module';

/**
 * yaml and jiti are CommonJS. In an ES module that esbuild has bundled, they can reach Node's own
 * modules only through a global `require`, so a bundled host gets one. Any other host does not.
 */
export function provideRequireIfBundled(): void {
  const url = import.meta.url as string | undefined;
  if (url === undefined || /\/plugin-discovery\/(dist|src)\/|\.cjs$/.test(url)) return;
  if (!('require' in globalThis)) Object.assign(globalThis, { require: createRequire(url) });
}

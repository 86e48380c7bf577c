// Compiles CommonJS bundles for this version of V8, so that a short-lived process need not.
//   node write-bytecode.mjs <bundle>…
import fs from 'node:fs';
import { parseArgs } from 'node:util';
import v8 from 'node:v8';
import vm from 'node:vm';

// The setup appends --silent to each package's build command, which may end with this script.
const { positionals } = parseArgs({
  options: { silent: { type: 'boolean' } },
  allowPositionals: true,
});

for (const filename of positionals) {
  // load-bytecode.cjs must wrap the code in just this way.
  const code = `(function (exports, require, module, __filename) {${fs.readFileSync(filename, 'utf8')}\n})`;
  // V8 would leave each function until its first call. It accepts only a cache made with its usual flags.
  v8.setFlagsFromString('--no-lazy');
  const script = new vm.Script(code, { filename });
  v8.setFlagsFromString('--lazy');
  const bytecode = `${filename}.v8-${process.versions.v8}-${process.arch}`;
  fs.writeFileSync(bytecode, script.createCachedData());
}
fs.copyFileSync(new URL('load-bytecode.cjs', import.meta.url), 'dist/load-bytecode.cjs');

#!/usr/bin/env node
// A hook runs around every tool call, so it has a smaller bundle of its own, without commander.
const words = process.argv.slice(2);
const takesValue = (word) => word === '--home' || word === '--profile' || word === '-p';
const command = words.find((word, index) => word[0] !== '-' && !takesValue(words[index - 1]));
const isEvent = command === 'hook' && !words.includes('-h') && !words.includes('--help');
load(isEvent ? './hook.cjs' : './cli.cjs');

/** Like `require` in `dist`, but uses the bytecode that the build wrote for this version of V8. */
function load(name) {
  if (!name.startsWith('./')) return require(name);
  const fs = require('node:fs');
  const file = require('node:path').join(__dirname, '../dist', name);
  const bytecode = `${file}.v8-${process.versions.v8}-${process.arch}`;
  if (!fs.existsSync(bytecode)) return require(file);

  const { Script } = require('node:vm');
  const code = `(function (exports, require, module, __filename) {${fs.readFileSync(file, 'utf8')}\n})`;
  const script = new Script(code, { filename: file, cachedData: fs.readFileSync(bytecode) });
  const loaded = { exports: {} };
  script.runInThisContext()(loaded.exports, load, loaded, file);
  return loaded.exports;
}

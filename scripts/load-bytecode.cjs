// write-bytecode.mjs copies this beside the bundles. It is like `require` there, but uses the bytecode
// that the build wrote for this version of V8.
const fs = require('node:fs');
const path = require('node:path');

module.exports = function load(name) {
  if (!name.startsWith('./')) return require(name);
  const file = path.join(__dirname, name);
  const bytecode = `${file}.v8-${process.versions.v8}-${process.arch}`;
  if (!fs.existsSync(bytecode)) return require(file);

  const { Script } = require('node:vm');
  const code = `(function (exports, require, module, __filename) {${fs.readFileSync(file, 'utf8')}\n})`;
  const script = new Script(code, { filename: file, cachedData: fs.readFileSync(bytecode) });
  const loaded = { exports: {} };
  script.runInThisContext()(loaded.exports, load, loaded, file);
  return loaded.exports;
};

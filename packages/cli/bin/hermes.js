#!/usr/bin/env node
const [group, verb] = process.argv.slice(2);
const isOneOf = (...verbs) => group === 'plugins' && verbs.includes(verb);
// These end before V8's optimiser would have paid for itself on the YAML parser.
if (isOneOf('enable', 'disable') && !process.versions.bun)
  require('node:v8').setFlagsFromString('--no-opt');
if (isOneOf('list')) require('../dist/load-bytecode.cjs')('./list.cjs');
else require('../dist/hermes.cjs');

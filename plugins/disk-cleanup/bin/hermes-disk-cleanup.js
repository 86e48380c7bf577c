#!/usr/bin/env node
// A hook runs around every tool call, so it has a smaller bundle of its own, without commander.
const words = process.argv.slice(2);
const takesValue = (word) => word === '--home' || word === '--profile' || word === '-p';
const command = words.find((word, index) => word[0] !== '-' && !takesValue(words[index - 1]));
const isEvent = command === 'hook' && !words.includes('-h') && !words.includes('--help');
// Where memory is ample, V8 may let a large cleanup's heap grow to four times what is in use.
if ((command === 'quick' || command === 'deep') && !process.versions.bun)
  require('node:v8').setFlagsFromString('--heap-growing-percent=50');
require('../dist/load-bytecode.cjs')(isEvent ? './hook.cjs' : './cli.cjs');

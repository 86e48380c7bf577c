#!/usr/bin/env node
// A hook runs around every tool call, so it has a smaller bundle of its own.
require(process.argv[2] === 'hook' ? '../dist/hook.cjs' : '../dist/cli.cjs');

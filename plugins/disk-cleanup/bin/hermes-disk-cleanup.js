#!/usr/bin/env node
// A hook runs around every tool call, so it has a smaller bundle of its own.
const isEvent = process.argv[2] === 'hook' && !/^(-h|--help)$/.test(process.argv[3]);
require(isEvent ? '../dist/hook.cjs' : '../dist/cli.cjs');

#!/usr/bin/env node
const [group, verb] = process.argv.slice(2);
require(group === 'plugins' && verb === 'list' ? '../dist/list.cjs' : '../dist/hermes.cjs');

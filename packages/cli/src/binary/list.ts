// `hermes plugins list` is the most common command, so it has a small bundle of its own.
import { createRequire } from 'node:module';
import { runAndExit } from '@hermes/terminal';
import { listPlugins, parseListFlags } from '../commands/list';
import { BINARY } from '../packages';
import { HERMES_HOST } from './hermes-host';

const flags = parseListFlags(process.argv.slice(4));
if (flags) runAndExit(BINARY.name, () => listPlugins(HERMES_HOST, flags).then(() => 0));
else createRequire(import.meta.url)('./hermes.cjs');

// Node parses a whole file before it runs any of it, so this only chooses the bundle that does the work.
import { createRequire } from 'node:module';
import { OWN_COMMANDS } from './command-names';
import type * as Program from './program';

const load = createRequire(import.meta.url);
const first = process.argv[2] ?? 'help';

if (first.startsWith('-') || OWN_COMMANDS.includes(first))
  (load('./program.cjs') as typeof Program).main();
else load('./plugin-command.cjs');

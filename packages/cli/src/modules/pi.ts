// Runs inside pi, and loads the copy of Hermes in the home. pi does not start if an extension throws.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { ModuleSettings } from './settings';

declare const HERMES: ModuleSettings;

interface Pi {
  on(name: 'tool_call', handler: () => { block: true; reason: string }): void;
}

export default function hermes(pi: Pi): void {
  const runtime = path.dirname(HERMES.folder);
  if (!fs.existsSync(path.join(runtime, 'hook.sh'))) return;
  try {
    const file = path.join(runtime, 'runtime/current/dist/pi-extension.cjs');
    const { extend } = createRequire(file)(file) as { extend: (pi: Pi, folder: string) => void };
    extend(pi, runtime);
  } catch (error) {
    const [cause] = String(error).split('\n');
    const reason = `Hermes could not load, so this call is blocked. ${cause}. Run "${HERMES.command} attach pi", or "${HERMES.command} detach pi".`;
    pi.on('tool_call', () => ({ block: true, reason }));
  }
}

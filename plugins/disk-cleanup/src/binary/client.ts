// The Node client of an attached cleaner. If no host answers, a process of its own handles the event.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { runClient } from '@hermes/attach';

void runClient(({ words, input }) => {
  const hook = fileURLToPath(new URL('hook.cjs', import.meta.url));
  return spawnSync(process.execPath, [hook, ...words], { input, encoding: 'utf8' }).stdout.trim();
});

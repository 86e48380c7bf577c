// The resident host of an agent that the cleaner is attached to.
import { fileURLToPath } from 'node:url';
import { serve, type Handler, type Host } from '@hermes/attach';
import { copyBundle, homeOfBundle } from '../agents/bundle';
import { openHook, type Hook } from './hook-events';

/** A large ledger is read and written in one go. */
const MAX_BLOCKING_MS = 30_000;

function createHandler(host: Host): Handler {
  /** By its arguments, which change if the user attaches again with other flags. */
  const hooks = new Map<string, Hook>();
  return {
    handle({ words, input }) {
      const key = words.join('\0');
      const hook = hooks.get(key) ?? openHook(words, host.agentPid);
      hooks.set(key, hook);
      const release = host.allowBlocking(MAX_BLOCKING_MS);
      return hook(input, process.uptime()).finally(release);
    },
    // Events log their own faults, and nothing else runs here.
    onError: () => undefined,
  };
}

void serve({
  createHandler,
  renew: (folder) => copyBundle(fileURLToPath(new URL('.', import.meta.url)), homeOfBundle(folder)),
});

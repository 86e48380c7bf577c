import { PluginManager, type DiscoveryOptions } from '@hermes/plugin-discovery';
import { errorMessage, quoteArgument } from '@hermes/plugin-api';
import { isInteractive, print, tell } from '../terminal/output';

const PATIENCE_MS = 3000;

export async function runPluginCommand(host: DiscoveryOptions, argv: string[]): Promise<number> {
  const errors: string[] = [];
  process.on('unhandledRejection', (error) =>
    tell(`A plugin left a failure unhandled: ${errorMessage(error)}. Run: hermes plugins doctor`),
  );
  const plugins = new PluginManager({
    ...host,
    providers: false,
    logger: { warn: tell, error: (message) => errors.push(message) },
    // The command's result tells of its own fault, and of any plugin that did not load.
    onFault: () => errors.pop(),
    timeouts: { command: 2 ** 31 - 1 },
  });
  await plugins.load();
  errors.length = 0;

  const interrupt = new AbortController();
  process.on('SIGINT', () => {
    // The first Ctrl-C lets the command stop cleanly. One that ignores it is not waited for.
    const quit = () => process.removeAllListeners('SIGINT').kill(process.pid, 'SIGINT');
    if (interrupt.signal.aborted) quit();
    else setTimeout(quit, PATIENCE_MS);
    interrupt.abort();
  });

  const ui = isInteractive()
    ? (await import('../terminal/command-ui')).createCommandUi()
    : undefined;
  const prefix = `hermes ${host.profile ? `--profile ${quoteArgument(host.profile)} ` : ''}`;
  const { ok, text, failure } = await plugins.runCommand(argv, {
    ui,
    prefix,
    signal: interrupt.signal,
  });
  await plugins.close();
  errors.forEach(tell);
  if (ok || failure === 'report') print(text);
  else tell(text);
  if (interrupt.signal.aborted) return 130;
  return ok ? 0 : failure === 'usage' ? 2 : 1;
}

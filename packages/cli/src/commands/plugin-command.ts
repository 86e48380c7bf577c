import { PluginManager } from '@hermes/plugin-discovery';
import { errorMessage, quoteArgument } from '@hermes/plugin-api';
import { isInteractive, print, printMessage } from '../terminal/output';
import type { CliHost } from './host';

const INTERRUPT_GRACE_MS = 3000;

export async function runPluginCommand(host: CliHost, argv: string[]): Promise<number> {
  const errors: string[] = [];
  process.on('unhandledRejection', (error) =>
    printMessage(
      `A plugin left a failure unhandled: ${errorMessage(error)}. Run: ${host.commandName} plugins doctor`,
    ),
  );
  const plugins = new PluginManager({
    ...host,
    providers: false,
    logger: { warn: printMessage, error: (message) => errors.push(message) },
    // The command's result already reports its own failure, and any plugin that did not load.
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
    else setTimeout(quit, INTERRUPT_GRACE_MS);
    interrupt.abort();
  });

  const ui = isInteractive()
    ? (await import('../terminal/command-ui')).createCommandUi()
    : undefined;
  const prefix = `${host.commandName} ${host.profile ? `--profile ${quoteArgument(host.profile)} ` : ''}`;
  const { ok, text, failure } = await plugins.runCommand(argv, {
    ui,
    prefix,
    signal: interrupt.signal,
  });
  await plugins.close();
  errors.forEach(printMessage);
  if (ok || failure === 'report') print(text);
  else printMessage(text);
  if (interrupt.signal.aborted) return 130;
  return ok ? 0 : failure === 'usage' ? 2 : 1;
}

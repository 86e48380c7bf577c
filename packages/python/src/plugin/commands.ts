import type { CommandInvocation, CommandResult, Dispose } from '@hermes/plugin-api';
import { Connection } from '../process/connection';
import { loadParameters, type Registered } from './python-plugin';
import type { RunningPlugin } from './running-plugin';

const MAX_OUTPUT_LENGTH = 8 * 2 ** 20;
const ARGPARSE_USAGE = 2;

/**
 * Registers a command. A name may be both a slash command and a CLI command, each with its own
 * code.
 */
export function registerCommand(
  running: RunningPlugin,
  { name, description = '', hint }: Registered,
): Dispose {
  return running.ctx.registerCommand({
    name,
    description,
    argumentHint: hint,
    async handler(invocation) {
      if (running.has(name, 'cli') && !(isInChat(invocation) && running.has(name, 'command')))
        return runCliCommand(running, name, invocation);
      const { text, messages } = await running
        .processOf(invocation)
        .call<{ text: string; messages: string[] }>(
          'run_command',
          { name, raw: invocation.raw },
          running.optionsFor(invocation, invocation),
        );
      return { text, ...(messages.length > 0 && { prompt: messages.join('\n\n') }) };
    },
  });
}

const isInChat = ({ invokedAs }: CommandInvocation) => invokedAs.startsWith('/');

/**
 * A CLI command prints, prompts and exits, so it gets a process of its own, as in the Python
 * Hermes.
 */
async function runCliCommand(
  running: RunningPlugin,
  name: string,
  invocation: CommandInvocation,
): Promise<CommandResult> {
  const { plugin, setup, launch, ctx, services } = running;
  const { argv, invokedAs, cwd, signal, ui } = invocation;
  const printed = { stdout: '', stderr: '' };
  const collect = (stream: keyof typeof printed, text: string) => {
    if (printed[stream].length > MAX_OUTPUT_LENGTH) return;
    printed[stream] += text;
    if (printed[stream].length > MAX_OUTPUT_LENGTH)
      printed[stream] += '\n(Output above 8 MB is left out.)';
  };
  const printTo = ui && !isInChat(invocation) ? 'terminal' : collect;
  const connection = new Connection({ ...launch, printTo }, services);
  const options = { cwd, signal };
  const stop = running.stopAtUnload(connection);

  let code;
  try {
    await connection.call('load', loadParameters(plugin, setup), options);
    code = await connection.call('run_cli_command', { name, invoked_as: invokedAs, argv }, options);
  } finally {
    await connection.recovering;
    await stop();
  }
  const [out, err] = [printed.stdout.trimEnd(), printed.stderr.trimEnd()];
  if (code === 0) {
    if (err) ctx.log.warn(err);
    return { ok: true, text: out };
  }
  const text = [out, err].filter(Boolean).join('\n');
  if (code === ARGPARSE_USAGE) return { ok: false, text, failure: 'usage' };
  return { ok: false, text, ...(!err && { failure: 'report' }) };
}

import type { PluginContext, PluginSetup } from '@hermes/plugin-api';
import type { Bundle } from '../folder/bundle';
import { registerHooks } from '../hooks/register-hooks';
import { HookRunner } from '../hooks/runner';
import { Sessions } from '../hooks/sessions';
import { checkCommand } from '../hooks/user-prompt';
import { readOptions } from '../manifest/user-config';
import { registerPrompts } from '../prompts/register-prompts';
import { registerServers } from '../servers/register-servers';
import { Processes } from '../shell/processes';
import { readContents } from './contents';
import type { RunningCopies } from './running-copies';

/** What all the plugins of one host share. */
export interface SharedOptions {
  /** The working folder where there is no session. */
  cwd: string;
  startsAtLoad: boolean;
  fullToolNames: Map<string, string>;
  copies: RunningCopies;
}

export async function register(
  ctx: PluginContext,
  setup: PluginSetup,
  bundle: Bundle,
  shared: SharedOptions,
): Promise<void> {
  const contents = await readContents(bundle, ctx.env);
  const { prompts, hooks, servers, skipped, hooksError } = contents;
  if (hooksError) throw hooksError;
  shared.copies.add(bundle.root, contents, ctx);
  for (const fault of skipped.faults) ctx.log.warn(fault);

  const installation = { root: bundle.root, context: ctx, options: readOptions(bundle, setup) };
  const processes = new Processes();
  const sessions = new Sessions(installation, shared.cwd);
  const runner = new HookRunner(hooks, processes, setup.name, ctx.log);
  ctx.onUnload(async () => {
    await processes.close();
    sessions.endAll();
  });

  const hasHooks = hooks.length > 0;
  if (hasHooks) registerHooks({ ...shared, ctx, setup, runner, sessions });
  registerPrompts(ctx, bundle, prompts, {
    ...shared,
    installation,
    processes,
    ...(hasHooks && {
      hooks: {
        check: (command) => checkCommand(runner, sessions.of(command), command),
        expanded(command, prompt) {
          sessions.of(command).checkedMessage = prompt;
        },
      },
    }),
  });
  if (servers.length > 0) {
    const options = { ...shared, installation, processes, log: ctx.log, plugin: bundle.name };
    await registerServers(ctx, servers, options);
  }
}

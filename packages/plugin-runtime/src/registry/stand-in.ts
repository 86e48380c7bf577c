import type { HookTable } from '@hermes/plugin-api';
import { Activity } from '../activity';
import type { Handler } from '../dispatch';
import { NotLoadedError } from '../failure';
import type { Registrations } from './registry';

/**
 * Takes the place of a plugin that did not load. It fails in each gate and transform among `names`,
 * so the rule for failure applies as it does to a plugin that runs.
 */
export function createStandIn(
  plugin: string,
  problem: string,
  hooks: HookTable,
  names: readonly string[],
): Registrations {
  const run = () => {
    throw new NotLoadedError(`It did not load. ${problem}`);
  };
  const handlers = [...new Set(names)]
    .filter((hook) => hooks[hook]?.mode === 'gate' || hooks[hook]?.mode === 'transform')
    .map((hook): Handler => ({ plugin, hook, run, timeoutMs: Infinity, activity: new Activity() }));
  const none = new Set<never>();
  return {
    handlers: new Set(handlers),
    tools: none,
    commands: none,
    skills: none,
    resources: none,
  };
}

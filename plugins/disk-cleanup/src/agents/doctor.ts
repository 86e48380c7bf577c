import { isHermesError, quoteArgument, type Environment } from '@hermes/plugin-api';
import type { Cleaner } from '../cleaner';
import { AGENTS } from './agents';
import { openSettings, pythonCleanerWarning } from './attach';
import { bundleEntry, bundleState, type BundleState } from './bundle';
import { readLastEvent, type LastEvent } from './last-event';

export interface AgentHealth {
  agent: string;
  attached: boolean;
  lastEvent?: LastEvent;
}

export interface Health {
  agents: AgentHealth[];
  bundle: { path: string; state: BundleState };
  problems: string[];
  warnings: string[];
}

/** Which agents are attached, when each was last heard from, and whether the copied hook is current. */
export async function doctor(cleaner: Cleaner, env: Environment, dist: string): Promise<Health> {
  const { home } = cleaner;
  const copy = bundleEntry(home);
  const state = bundleState(dist, home);
  const health: Health = { agents: [], bundle: { path: copy, state }, problems: [], warnings: [] };
  const report = (error: unknown) => {
    if (!isHermesError(error)) throw error;
    health.problems.push(error.message);
  };

  for (const name of Object.keys(AGENTS)) {
    const own: AgentHealth = { agent: name, attached: false, lastEvent: readLastEvent(home, name) };
    health.agents.push(own);
    try {
      const { agent, settings, text = '' } = openSettings(home, env, name);
      const hooks = await settings.ours(text);
      own.attached = hooks.length > 0;
      if (!own.attached) continue;

      const flag = hooks.some(({ command }) => command.endsWith(' --scratch'))
        ? ''
        : ' --no-scratch';
      const again = `Run: hermes-disk-cleanup attach ${name}${flag}`;
      const lacking = Object.keys(agent.events).filter(
        (event) => !hooks.some((hook) => hook.event === event),
      );
      if (!hooks.every(({ command }) => command.includes(` ${quoteArgument(copy)} `))) {
        health.warnings.push(
          `${name} is attached to another Hermes home. Run doctor with that home.`,
        );
      } else if (lacking.length > 0)
        health.problems.push(`${settings.file} lacks our hook for ${lacking.join(', ')}. ${again}`);
      else if (state !== 'up to date')
        health.problems.push(`The hook bundle that ${name} runs is ${state}. ${again}`);
      else if (!own.lastEvent)
        health.warnings.push(`${name} has sent no event yet. ${agent.approval}`);
      if (agent.format === 'yaml')
        health.warnings.push(...pythonCleanerWarning(await settings.read(text)));
    } catch (error) {
      report(error);
    }
  }
  await cleaner.settings().catch(report);
  return { ...health, problems: [...new Set(health.problems)] };
}

import fs from 'node:fs';
import { errorMessage, quoteArgument } from '@hermes/plugin-api';
import { lstat } from '../disk/paths';
import type { Run } from '../run';
import { lastEventFile } from './adapter';
import { AGENTS } from './agents';
import { openSettings, pythonCleanerWarning } from './attach';
import { bundleEntry, bundleFiles, holds } from './bundle';

export interface AgentHealth {
  agent: string;
  attached: boolean;
  lastEvent?: { name: string; at: string };
}

export interface Health {
  agents: AgentHealth[];
  bundle: { path: string; state: 'up to date' | 'out of date' | 'missing' };
  problems: string[];
  warnings: string[];
}

/** Which agents are attached, when each was last heard from, and whether the copied hook is current. */
export async function doctor(run: Run, dist: string): Promise<Health> {
  const copy = bundleEntry(run.engine.home);
  const isCurrent =
    lstat(copy) &&
    bundleFiles(dist, run.engine.home).every((file) => holds(file.copy, file.content));
  const state = isCurrent === undefined ? 'missing' : isCurrent ? 'up to date' : 'out of date';
  const health: Health = { agents: [], bundle: { path: copy, state }, problems: [], warnings: [] };

  for (const name of Object.keys(AGENTS)) {
    const seen = lastEventFile(run, name);
    const at = lstat(seen)?.mtime.toISOString();
    const own: AgentHealth = {
      agent: name,
      attached: false,
      lastEvent: at ? { name: fs.readFileSync(seen, 'utf8').trim(), at } : undefined,
    };
    health.agents.push(own);
    try {
      const { agent, settings, text = '' } = openSettings(run, name);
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
      else if (!isCurrent)
        health.problems.push(`The hook bundle that ${name} runs is ${state}. ${again}`);
      else if (!at) health.warnings.push(`${name} has sent no event yet. ${agent.approval}`);
      if (agent.format === 'yaml')
        health.warnings.push(...pythonCleanerWarning(await settings.read(text)));
    } catch (error) {
      health.problems.push(errorMessage(error));
    }
  }
  await run.settings().catch((error: unknown) => health.problems.push(errorMessage(error)));
  return { ...health, problems: [...new Set(health.problems)] };
}

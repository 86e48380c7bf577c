import fs from 'node:fs';
import { isHermesError } from '@hermes/plugin-api';
import type { Cleaner } from '../cleaner';
import type { Item } from '../plan/item';
import { AGENTS } from './agents';
import { Attachment, type Place } from './attachment';
import { bundleEntry, bundleState, type BundleState } from './bundle';
import { hooksTurnedOff } from './hooks-off';
import { readLastEvent, type LastEvent } from './last-event';
import { pythonCleanerWarnings } from './python-hermes';

export interface AgentHealth {
  agent: string;
  attached: boolean;
  lastEvent?: LastEvent;
}

export interface Health {
  agents: AgentHealth[];
  bundle: { path: string; state: BundleState };
  /** What stayed in the scratch folders of sessions that have ended. */
  kept: Item[];
  problems: string[];
  warnings: string[];
}

/** Which agents are attached, when each was last heard from, and what keeps the cleaner from working. */
export async function doctor(cleaner: Cleaner, place: Place): Promise<Health> {
  const { home, dist } = place;
  const bundle = { path: bundleEntry(home), state: bundleState(dist, home) };
  const health: Health = { agents: [], bundle, kept: [], problems: [], warnings: [] };
  const report = (error: unknown) => {
    if (!isHermesError(error)) throw error;
    health.problems.push(error.message);
  };

  for (const [name, agent] of AGENTS) {
    const row = { agent: name, attached: false, lastEvent: readLastEvent(home, name) };
    health.agents.push(row);
    try {
      await checkAgent(new Attachment(name, agent, place), row, health);
    } catch (error) {
      report(error);
    }
  }
  const hasHermes = health.agents.some(({ agent, attached }) => agent === 'hermes' && attached);
  health.warnings.push(...(await pythonCleanerWarnings(home, hasHermes)));
  await cleaner.settings().catch(report);
  await cleaner.status().then(({ kept }) => (health.kept = kept), report);
  return { ...health, problems: [...new Set(health.problems)] };
}

async function checkAgent(
  attachment: Attachment,
  row: AgentHealth,
  { bundle, problems, warnings }: Health,
): Promise<void> {
  const { name, agent, settings, place } = attachment;
  const data = await settings.read(attachment.readText() ?? '');
  const found = settings.hooksIn(data);
  row.attached = found.length > 0;
  if (!row.attached) return;

  const ours = found.flatMap(({ options }) => options ?? []);
  const scratchIn = ours.find((options) => options.scratchIn)?.scratchIn;
  const again = `${place.invokedAs} attach ${name}${scratchIn ? '' : ' --no-scratch'}`;
  const turnedOff = hooksTurnedOff(attachment);
  problems.push(...turnedOff);

  const other = ours.find(({ home }) => home !== place.home)?.home;
  if (other && (agent.format === 'yaml' || !fs.existsSync(other))) {
    const cause = 'as happens when a profile is cloned or renamed';
    problems.push(`The hooks in ${settings.file} belong to ${other}, ${cause}. Run: ${again}`);
    return;
  }
  if (other) {
    warnings.push(
      `${name} is attached to another Hermes home, ${other}. Run doctor with that home.`,
    );
    return;
  }

  const lacking = Object.keys(agent.events).filter(
    (each) => !found.some(({ event }) => event === each),
  );
  if (lacking.length > 0)
    problems.push(`${settings.file} lacks our hook for ${lacking.join(', ')}. Run: ${again}`);
  else if (ours.length > 0 && bundle.state !== 'up to date')
    problems.push(`The hook bundle that ${name} runs is ${bundle.state}. Run: ${again}`);
  else if (!row.lastEvent && turnedOff.length === 0)
    warnings.push(`${name} has sent no event yet. ${agent.approval}`);

  if (!agent.permission || !scratchIn) return;
  if (!attachment.allowsScratch(data))
    warnings.push(`${agent.permission.cost} To allow it, run: ${again} --allow-scratch`);
  else if (agent.permission.needsLastingFolder && !fs.existsSync(attachment.scratchRoot()))
    problems.push(
      `${agent.title} does not start without ${attachment.scratchRoot()}. Run: ${again}`,
    );
}

import fs from 'node:fs';
import {
  SETTINGS_AGENTS,
  checkHealth,
  Message,
  readLastEvent,
  type SettingsAgent,
  type LastEvent,
} from '@hermes/agents';
import type { RuntimeState } from '@hermes/attach';
import { isHermesError } from '@hermes/plugin-api';
import type { Cleaner } from '../cleaner';
import type { Item } from '../plan/item';
import { stateFolder } from '../state/layout';
import {
  allowedScratchRoot,
  allowScratchHint,
  cleanerAttachment,
  type AttachContext,
} from './attach';
import { bundleState, launcherFile } from './bundle';
import { pythonCleanerFaults } from './python-cleaner';

export interface Health {
  agents: { agent: string; attached: boolean; lastEvent?: LastEvent }[];
  bundle: { path: string; state: RuntimeState };
  /** What stayed in the scratch folders of sessions that have ended. */
  kept: Item[];
  problems: Message[];
  warnings: Message[];
}

/** Which agents are attached, when each last sent an event, and what keeps the cleaner from working. */
export async function doctor(cleaner: Cleaner, context: AttachContext): Promise<Health> {
  const { home, dist } = context;
  const bundle = { path: launcherFile(home), state: bundleState(dist, home) };
  const health: Health = { agents: [], bundle, kept: [], problems: [], warnings: [] };
  const report = (error: unknown) => {
    if (!isHermesError(error)) throw error;
    // One broken config.yaml fails several of the checks.
    if (!health.problems.some(({ text }) => text === error.message)) {
      health.problems.push(new Message(error.message));
    }
  };

  for (const agent of SETTINGS_AGENTS.values()) {
    const lastEvent = readLastEvent(stateFolder(home), agent.name);
    const row = { agent: agent.name, attached: false, lastEvent };
    health.agents.push(row);
    await checkAgent(agent, context, row, health).catch(report);
  }
  const hasHermes = health.agents.some(({ agent, attached }) => agent === 'hermes' && attached);
  health.problems.push(...(await pythonCleanerFaults(home, hasHermes)));
  await cleaner.settings().catch(report);
  await cleaner.status().then(({ kept }) => (health.kept = kept), report);
  return health;
}

async function checkAgent(
  agent: SettingsAgent,
  context: AttachContext,
  row: { attached: boolean },
  { bundle, problems, warnings }: Health,
): Promise<void> {
  const attachment = cleanerAttachment(agent, context);
  const { hooks, allowsFolder } = await attachment.state();
  row.attached = hooks.length > 0;
  if (!row.attached) return;

  const hasScratch = hooks.some(({ options }) => options?.scratchIn);
  const again = `${context.invokedAs} attach ${agent.name}${hasScratch ? '' : ' --no-scratch'}`;
  const found = checkHealth(attachment, hooks, again);
  problems.push(...found.problems);
  warnings.push(...found.warnings);
  if (!found.servesThisHome) return;

  if (bundle.state !== 'up to date' && hooks.some(({ options }) => options)) {
    problems.push(
      new Message(`The hook bundle that ${agent.name} runs is ${bundle.state}. Run:`, again),
    );
  }
  if (!hasScratch) return;
  if (!allowsFolder) {
    warnings.push(...allowScratchHint(agent, again));
  } else if (agent.permission?.needsLastingFolder) {
    const root = allowedScratchRoot(agent, context);
    if (!fs.existsSync(root))
      problems.push(new Message(`${agent.title} does not start without ${root}. Run:`, again));
  }
}

// Attaches the cleaner to an agent: its hook, its copy in the home, and its scratch folders.
import {
  SETTINGS_AGENTS,
  attach,
  Attachment,
  Message,
  type SettingsAgent,
  type AgentContext,
  type SettingsAgentName,
  type SettingsChange,
} from '@hermes/agents';
import { isHermesError } from '@hermes/plugin-api';
import { createCleaner } from '../cleaner';
import { stateFolder } from '../state/layout';
import { copyBundle, saveOwnCommand } from './bundle';
import { hookCommand, readHookCommand, runsOurHook, type HookOptions } from './hook-command';
import { pythonCleanerFaults } from './python-cleaner';
import { wantedEvents } from './wanted-events';

/** Where `attach`, `detach` and `doctor` work. */
export interface AttachContext extends AgentContext {
  /** The folder of the built hook. */
  dist: string;
  /** The binary as the user must type it to reach this home. */
  invokedAs: string;
}

/** What happens if an agent is not allowed its scratch folders, and what to know before allowing it. */
export const SCRATCH_NOTES: Partial<Record<SettingsAgentName, { cost: string; caution?: string }>> =
  {
    'claude-code': {
      cost: 'Claude Code may ask at each use of its scratch folder, and refuses it under --print.',
    },
    gemini: {
      cost: "Gemini CLI's file tools refuse its scratch folder, so only its shell can use it.",
      caution:
        'Gemini CLI asks once whether to trust that folder: choose "Yes, and remember". It does not start if the folder is missing, so run detach before you delete it, and attach on each machine that shares these settings.',
    },
  };

export function cleanerAttachment(
  agent: SettingsAgent,
  context: AgentContext,
): Attachment<HookOptions> {
  const owner = {
    name: 'disk-cleanup',
    stateFolder: stateFolder(context.home),
    runsHook: runsOurHook,
    readCommand: (command: string) => readHookCommand(command, context.env),
    sharedFolder: () => allowedScratchRoot(agent, context),
  };
  return new Attachment(agent, owner, wantedEvents(agent), context);
}

/** Whether an agent's settings have the cleaner's own hooks. An agent runs none from a broken file. */
export async function isAttached(agentName: string, context: AgentContext): Promise<boolean> {
  const agent = SETTINGS_AGENTS.get(agentName);
  try {
    return (
      agent !== undefined && (await cleanerAttachment(agent, context).state()).hooks.length > 0
    );
  } catch (error) {
    if (isHermesError(error)) return false;
    throw error;
  }
}

const allowedScratchPlace = ({ permission }: SettingsAgent) =>
  permission?.needsLastingFolder ? 'home' : 'temp';

/** The folder that the agent's permissions name, if the user allows it. */
export function allowedScratchRoot(
  agent: SettingsAgent,
  { home, env, cwd }: AgentContext,
  create = false,
) {
  const scratchIn = allowedScratchPlace(agent);
  return createCleaner({ home, env, cwd, scratchIn }).scratchRoot({ create });
}

/** Says what it costs that an agent may not use its scratch folders, and how to allow it. */
export function allowScratchHint(agent: SettingsAgent, attachCommand: string): Message[] {
  const cost = SCRATCH_NOTES[agent.name]?.cost;
  return cost ? [new Message(`${cost} To allow it, run:`, `${attachCommand} --allow-scratch`)] : [];
}

export interface AttachOptions {
  scratch: boolean;
  /** The user agrees to entries for the scratch folders in the agent's permissions. */
  allowScratch: boolean;
  dryRun: boolean;
}

/** Adds the cleaner's hooks to an agent's settings, or brings them up to date. */
export async function attachCleaner(
  agent: SettingsAgent,
  context: AttachContext,
  { scratch, allowScratch, dryRun }: AttachOptions,
): Promise<SettingsChange> {
  const { home, env, dist, invokedAs } = context;
  const attachment = cleanerAttachment(agent, context);
  const allowFolder = scratch && allowScratch;
  const scratchIn = allowFolder ? allowedScratchPlace(agent) : scratch ? 'temp' : undefined;
  const command = hookCommand(agent.name, { home, scratchIn }, env);
  const wanted = { command, allowFolder, onFailure: 'allow' } as const;

  // The dry run refuses a file that cannot be edited, before anything is written.
  let change = await attach(attachment, { ...wanted, dryRun: true });
  if (!dryRun) {
    await copyBundle(dist, home);
    await saveOwnCommand(home);
    if (scratchIn === 'home') allowedScratchRoot(agent, context, true);
    change = await attach(attachment, wanted);
  }

  const caution = allowFolder && SCRATCH_NOTES[agent.name]?.caution;
  if (caution) change.notes.unshift(new Message(caution));
  if (scratch && !allowScratch)
    change.notes.unshift(...allowScratchHint(agent, `${invokedAs} attach ${agent.name}`));
  change.warnings.push(...(await pythonCleanerFaults(home, agent.name === 'hermes')));
  return change;
}

import fs from 'node:fs';
import path from 'node:path';
import { editTextFile, readTextFile } from '@hermes/config';
import { isRecord, quoteArgument, type Environment } from '@hermes/plugin-api';
import { stateFolder } from '../state/layout';
import { AgentSettings } from './agent-settings';
import { agentNamed } from './agents';
import { copyBundle } from './bundle';
import { AgentError } from './errors';
import { hookCommand, hookItems } from './hook-command';
import { insertionBetween, readReceipt, undo, type Receipt } from './receipt';

const LIMITS = { maxBytes: 8 * 2 ** 20 };

export interface SettingsChange {
  agent: string;
  file: string;
  changed: boolean;
  dryRun: boolean;
  /** Our own items, by event. Never the user's text, which may hold secrets. */
  hooks: Record<string, unknown>;
  notes: string[];
  warnings: string[];
}

export function openSettings(home: string, env: Environment, agentName: string) {
  const agent = agentNamed(agentName);
  const settings = new AgentSettings(agent, agent.settingsFile(home, env));
  const receiptFile = path.join(stateFolder(home), 'agents', `${agentName}.json`);
  const receipt = readReceipt(receiptFile, settings.file);
  const withoutOurs = async (text: string) => {
    const undone = receipt && undo(text, receipt);
    const isSafe = undone !== undefined && (await settings.differsOnlyInOurs(text, undone));
    if (isSafe && (await settings.ours(undone)).length === 0) return undone;
    return settings.removeOurs(
      text,
      (keys) => receipt?.createdKeys.includes(keys.join('.')) ?? true,
    );
  };
  const text = readTextFile(settings.file, LIMITS);
  return { agent, settings, receiptFile, receipt, withoutOurs, text };
}

/** Adds our hooks to an agent's settings. `dist` is the folder of the hook bundle to copy. */
export async function attach(
  home: string,
  env: Environment,
  agentName: string,
  options: { dist: string; scratch: boolean; dryRun: boolean },
): Promise<SettingsChange> {
  const opened = openSettings(home, env, agentName);
  const { agent, settings, receiptFile, receipt: earlier, withoutOurs, text } = opened;
  const command = hookCommand(agentName, home, options.scratch);
  const items = hookItems(agent, command);
  const made: { receipt?: Receipt } = {};

  async function addHooks(current: string | undefined): Promise<string> {
    const present = await settings.ours(current ?? '');
    const isAttached =
      present.length === items.length &&
      items.every(([name]) =>
        present.some((hook) => hook.event === name && hook.command === command),
      );
    if (isAttached) return current ?? '';

    const base = await withoutOurs(current ?? '');
    const { hooks } = await settings.read(base);
    const createdKeys = items
      .filter(([event]) => hooks?.[event] === undefined)
      .map(([event]) => `hooks.${event}`);
    const insertions = [];
    let result = base;
    for (const [event, item] of items) {
      const next = await settings.add(result, event, item);
      const insertion = insertionBetween(result, next);
      if (insertion.old.includes('*')) {
        throw new AgentError(
          'unsafe-edit',
          `${settings.file}: hooks.${event} is an alias.`,
          'Write its list out. Nothing was written.',
        );
      }
      insertions.push(insertion);
      result = next;
    }
    made.receipt = {
      version: 1,
      file: settings.file,
      createdFile: current === undefined || (base === '' && earlier?.createdFile === true),
      createdKeys: hooks === undefined ? ['hooks', ...createdKeys] : createdKeys,
      insertions,
    };
    return result;
  }

  // This also refuses a file that does not parse, before anything is written.
  let changed = (await addHooks(text)) !== text;
  if (!options.dryRun) {
    await copyBundle(options.dist, home);
    changed = await editTextFile(settings.file, addHooks, LIMITS);
    if (changed) await editTextFile(receiptFile, () => JSON.stringify(made.receipt));
  }

  const scratchNote = options.scratch
    ? `session_scratch is on for ${agent.title}: each session gets a private /tmp/hermes-session-* folder, and is told to put throw-away files there. --no-scratch leaves that out.`
    : 'No session scratch folder is added. Files in your projects are never removed.';
  const warnings =
    agent.format === 'yaml' ? pythonCleanerWarning(await settings.read(text ?? '')) : [];
  const isForThisHome = ({ command }: { command: string }) =>
    command.includes(` --home ${quoteArgument(home)}`);
  if (!(await settings.ours(text ?? '')).every(isForThisHome)) {
    warnings.push(
      `${agent.title} was attached to another Hermes home, which no longer gets its events.`,
    );
  }
  return {
    agent: agentName,
    file: settings.file,
    changed,
    dryRun: options.dryRun,
    hooks: Object.fromEntries(items),
    notes: [scratchNote, agent.approval],
    warnings,
  };
}

/** Takes out exactly what `attach` put in. */
export async function detach(
  home: string,
  env: Environment,
  agentName: string,
  { dryRun }: { dryRun: boolean },
): Promise<SettingsChange> {
  const {
    settings,
    receiptFile,
    receipt,
    withoutOurs,
    text = '',
  } = openSettings(home, env, agentName);
  const present = await settings.ours(text);
  if (!dryRun && present.length > 0) {
    await editTextFile(settings.file, (current = '') => withoutOurs(current), LIMITS);
    const left = fs.lstatSync(settings.file);
    if (receipt?.createdFile && left.isFile() && left.size === 0) fs.unlinkSync(settings.file);
    fs.rmSync(receiptFile, { force: true });
  }
  const hooks = Object.fromEntries(present.map(({ event, command }) => [event, { command }]));
  const changed = present.length > 0;
  return { agent: agentName, file: settings.file, changed, dryRun, hooks, notes: [], warnings: [] };
}

export function pythonCleanerWarning({ plugins }: Record<string, unknown>): string[] {
  // A list, one name, or a list inside a string.
  const names = (list: unknown) =>
    /(^|["'[\s,])disk-cleanup($|["'\]\s,\\])/.test(JSON.stringify(list ?? ''));
  return isRecord(plugins) && names(plugins.enabled) && !names(plugins.disabled)
    ? [
        'disk-cleanup is in plugins.enabled, so the Python Hermes also runs its own cleaner, which has none of these guards. Turn it off with: hermes plugins disable disk-cleanup',
      ]
    : [];
}

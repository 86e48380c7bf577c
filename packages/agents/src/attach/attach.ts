import fs from 'node:fs';
import { editTextFile, hasErrorCode } from '@hermes/system';
import type { JsonObject } from '../codec/json-path';
import { SETTINGS_LIMITS, type ListItem } from '../settings/settings-file';
import type { Attachment, FoundHook } from './attachment';
import { findOtherHome, hooksTurnedOff } from './health';
import { Message } from './message';
import { planAttach, type AttachPlan, type WantedSettings } from './plan';

/** What `attach` or `detach` did. It never holds the user's own settings, which may be secret. */
export interface SettingsChange {
  agent: string;
  file: string;
  changed: boolean;
  dryRun: boolean;
  /** The owner's items, by event. */
  hooks: Record<string, unknown>;
  /** The owner's entries in the agent's permissions. */
  permissions: string[];
  /** If the file cannot be written: the settings that the user has to add to it. */
  addByHand?: JsonObject;
  notes: Message[];
  warnings: Message[];
}

/** Adds an owner's hooks to an agent's settings, or brings them up to date. */
export async function attach(
  attachment: Attachment,
  { dryRun = false, ...wanted }: WantedSettings & { dryRun?: boolean },
): Promise<SettingsChange> {
  const { agent, settings } = attachment;
  const { hooks: earlierHooks } = await attachment.state();
  const written = dryRun ? undefined : await writeSettings(attachment, wanted);
  const text = settings.readText();
  const plan = written?.plan ?? (await planAttach(attachment, text, wanted));
  const hooks = plan.items.filter(({ section }) => section === 'hooks');
  return {
    agent: agent.name,
    file: settings.file,
    changed: dryRun ? plan.text !== text : written?.changed === true,
    dryRun,
    hooks: Object.fromEntries(hooks.map(({ key, item }) => [key, item])),
    permissions: plan.receipt.permissions,
    addByHand: dryRun || written ? undefined : asSettings(plan.items),
    notes: [new Message(agent.approval)],
    warnings: [...hooksTurnedOff(attachment), ...attachWarnings(attachment, earlierHooks, wanted)],
  };
}

/** Returns nothing if the file is read-only. */
async function writeSettings(attachment: Attachment, wanted: WantedSettings) {
  let plan: AttachPlan | undefined;
  let changed;
  try {
    changed = await editTextFile(
      attachment.settings.file,
      async (current) => (plan = await planAttach(attachment, current, wanted)).text,
      SETTINGS_LIMITS,
    );
  } catch (error) {
    if (hasErrorCode(error, 'EACCES', 'EPERM', 'EROFS')) return undefined;
    throw error;
  }
  if (changed) await editTextFile(attachment.receiptFile, () => JSON.stringify(plan?.receipt));
  return { plan, changed };
}

function asSettings(items: ListItem[]): JsonObject {
  const sections: Record<string, Record<string, unknown[]>> = {};
  for (const { section, key, item } of items) ((sections[section] ??= {})[key] ??= []).push(item);
  return sections;
}

function attachWarnings(attachment: Attachment, earlierHooks: FoundHook[], wanted: WantedSettings) {
  const { title, canBlockOnFailure } = attachment.agent;
  const edited = earlierHooks.filter(({ options }) => !options).map(({ key }) => key);
  const other = findOtherHome(attachment, earlierHooks);
  const warnings = [
    edited.length > 0 && `You have edited the hook for ${edited.join(', ')}, so it stays as it is.`,
    other?.isInUse &&
      `${title} was attached to another Hermes home, ${other.home}, which no longer gets its events.`,
    wanted.onFailure === 'block' &&
      !canBlockOnFailure &&
      `If the hook crashes or times out, ${title} runs the call unchecked.`,
  ];
  return warnings.filter((text) => typeof text === 'string').map((text) => new Message(text));
}

/** Removes exactly what `attach` added. */
export async function detach(
  attachment: Attachment,
  { dryRun = false } = {},
): Promise<SettingsChange> {
  const { agent, settings } = attachment;
  const { file } = settings;
  const { hooks: found, ownPermissions: permissions } = await attachment.state();
  const ours = found.filter(({ options }) => options);
  const changed = ours.length + permissions.length > 0;
  const moved = agent.trustsByPlace && changed ? await attachment.hooksBehindOurs() : [];
  if (changed && !dryRun) {
    await editTextFile(file, (current = '') => attachment.withoutOurs(current), SETTINGS_LIMITS);
    const left = fs.lstatSync(file);
    if (attachment.readReceipt()?.createdFile && left.isFile() && left.size === 0)
      fs.unlinkSync(file);
    fs.rmSync(attachment.receiptFile, { force: true });
  }
  const hooks = Object.fromEntries(ours.map(({ key, command }) => [key, { command }]));
  const warnings = found
    .filter(({ options }) => !options)
    .map(({ key }) => `You have edited the hook for ${key}, so it stays. Take it out by hand.`)
    .map((text) => new Message(text));
  if (moved.length > 0) warnings.push(lostTrust(attachment, moved, dryRun));
  return { agent: agent.name, file, changed, dryRun, hooks, permissions, notes: [], warnings };
}

function lostTrust({ agent }: Attachment, events: string[], dryRun: boolean): Message {
  return new Message(
    `${agent.title} trusts a hook by its place in the list, and your own hooks for ${events.join(', ')} ${dryRun ? 'would move' : 'have moved'} up. It skips them, guards included, until you open /hooks in ${agent.title} and trust them again.`,
  );
}

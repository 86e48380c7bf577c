import fs from 'node:fs';
import { editTextFile, hasErrorCode } from '@hermes/system';
import type { Fields } from './agent';
import { planAttach, type Wanted } from './attach-plan';
import { SETTINGS_LIMITS, type Attachment, type SettingsChange } from './attachment';
import { copyBundle } from './bundle';
import { hookCommand } from './hook-command';
import { hooksTurnedOff } from './hooks-off';
import { pythonCleanerWarnings } from './python-hermes';
import type { Entry } from './settings-file';

export interface AttachOptions {
  scratch: boolean;
  /** The user agrees to entries for the scratch folders in the agent's permissions. */
  allowScratch: boolean;
  dryRun: boolean;
}

/** Whether there is nothing to ask. Earlier consent stands, unless the user has taken an entry out since. */
export async function hasScratchConsent(attachment: Attachment): Promise<boolean> {
  const data = await attachment.settings.read(attachment.readText() ?? '');
  const granted = attachment.receipt?.permissions ?? [];
  const stands = granted.length > 0 && attachment.present(data, granted).length === granted.length;
  return stands || attachment.allowsScratch(data);
}

/** Adds our hooks to an agent's settings, or brings them up to date. */
export async function attach(
  attachment: Attachment,
  options: AttachOptions,
): Promise<SettingsChange> {
  const { name, agent, settings, place } = attachment;
  const { scratch, dryRun } = options;
  const text = attachment.readText();
  const data = await settings.read(text ?? '');

  const isAllowed = scratch && options.allowScratch;
  const isLasting = isAllowed && agent.permission?.needsLastingFolder === true;
  const scratchIn = scratch ? (isLasting ? 'home' : 'temp') : undefined;
  const wanted: Wanted = {
    command: hookCommand(name, { home: place.home, scratchIn }, place.env),
    permissions: isAllowed ? attachment.neededPermissions() : [],
  };

  // Planning first refuses a file that cannot be edited, before anything is written.
  let plan = await planAttach(attachment, text, wanted);
  let changed = plan.text !== text;
  let addByHand;
  if (!dryRun) {
    await copyBundle(place.dist, place.home, place.env);
    if (isLasting) attachment.scratchRoot({ create: true });
    try {
      changed = await editTextFile(
        settings.file,
        async (current) => (plan = await planAttach(attachment, current, wanted)).text,
        SETTINGS_LIMITS,
      );
    } catch (error) {
      if (!hasErrorCode(error, 'EACCES', 'EPERM', 'EROFS')) throw error;
      [changed, addByHand] = [false, asSettings(plan.entries)];
    }
    if (changed) await editTextFile(attachment.receiptFile, () => JSON.stringify(plan.receipt));
  }

  const hooks = plan.entries.filter(({ section }) => section === 'hooks');
  const { cost = '', caution } = agent.permission ?? {};
  const allowHint = `${cost} To allow it, run: ${place.invokedAs} attach ${name} --allow-scratch`;
  return {
    agent: name,
    file: settings.file,
    changed,
    dryRun,
    hooks: Object.fromEntries(hooks.map(({ key, item }) => [key, item])),
    permissions: plan.receipt.permissions ?? [],
    addByHand,
    notes: [isAllowed ? caution : scratch && allowHint, agent.approval].filter(
      (note) => typeof note === 'string',
    ),
    warnings: [
      ...hooksTurnedOff(attachment),
      ...earlierHookWarnings(attachment, data),
      ...(await pythonCleanerWarnings(place.home, agent.format === 'yaml')),
    ],
  };
}

function asSettings(entries: Entry[]): Fields {
  const sections: Record<string, Record<string, unknown[]>> = {};
  for (const { section, key, item } of entries) ((sections[section] ??= {})[key] ??= []).push(item);
  return sections;
}

function earlierHookWarnings({ agent, settings, place }: Attachment, data: Fields): string[] {
  const found = settings.hooksIn(data);
  const edited = found.filter(({ options }) => !options).map(({ event }) => event);
  // A Hermes profile has settings of its own, so the home that it was cloned from loses nothing.
  const other = found
    .map(({ options }) => options?.home ?? place.home)
    .find((home) => home !== place.home && agent.format !== 'yaml' && fs.existsSync(home));
  return [
    edited.length > 0 && `You have edited the hook for ${edited.join(', ')}, so it stays as it is.`,
    other &&
      `${agent.title} was attached to another Hermes home, ${other}, which no longer gets its events.`,
  ].filter((warning) => typeof warning === 'string');
}

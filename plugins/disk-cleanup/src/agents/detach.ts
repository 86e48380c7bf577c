import fs from 'node:fs';
import { editTextFile } from '@hermes/system';
import { SETTINGS_LIMITS, type Attachment, type SettingsChange } from './attachment';

/** Takes out exactly what `attach` put in. */
export async function detach(attachment: Attachment, dryRun: boolean): Promise<SettingsChange> {
  const { name, settings, receipt } = attachment;
  const { file } = settings;
  const data = await settings.read(attachment.readText() ?? '');
  const found = settings.hooksIn(data);
  const ours = found.filter(({ options }) => options);
  const permissions = attachment.ownPermissions(data);
  const changed = ours.length + permissions.length > 0;
  if (changed && !dryRun) {
    await editTextFile(file, (current = '') => attachment.withoutOurs(current), SETTINGS_LIMITS);
    const left = fs.lstatSync(file);
    if (receipt?.createdFile && left.isFile() && left.size === 0) fs.unlinkSync(file);
    fs.rmSync(attachment.receiptFile, { force: true });
  }
  const hooks = Object.fromEntries(ours.map(({ event, command }) => [event, { command }]));
  const warnings = found
    .filter(({ options }) => !options)
    .map(({ event }) => `You have edited the hook for ${event}, so it stays. Take it out by hand.`);
  return { agent: name, file, changed, dryRun, hooks, permissions, notes: [], warnings };
}

import { configFile, envFile, parseEnvValues, parseYaml, setEnvVariable } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';
import {
  editTextFile,
  makeFolder,
  readTextFile,
  replaceFile,
  sha256,
  withLock,
} from '@hermes/system';
import path from 'node:path';
import { PythonError } from '../errors';
import { withTemporaryProcess } from '../inspect/temporary-process';
import { pluginId } from '../plugin/python-plugin';
import type { RunningPlugin } from '../plugin/running-plugin';
import { applyConfigEdits, editsBetween } from '../plugin/settings';
import { StagedHome, type ChangedFile } from './staged-home';

/** A home in which a provider saves its settings. */
export interface SaveTarget {
  home: string;
  /** The start of the paths of the checksum, the lock and the copy. */
  record: string;
}

/**
 * Calls a provider's `save_config`, unless it has saved these values already. It writes in a copy of
 * the home, and only a save that succeeds is applied. Returns whether it saved.
 */
export async function saveSettings(
  running: RunningPlugin,
  values: Record<string, unknown>,
  { home, record }: SaveTarget,
): Promise<boolean> {
  const { plugin, setup, launch, ctx } = running;
  const [checksumFile, checksum] = [`${record}.sha256`, sha256(JSON.stringify(values))];
  if (Object.keys(values).length === 0 || readTextFile(checksumFile) === checksum) return false;

  makeFolder(path.dirname(record));
  await withLock(record, async () => {
    const staged = new StagedHome(home, `${record}.copy`, pluginId(plugin, setup));
    const readOnly = [configFile(ctx.home), envFile(ctx.home)];
    try {
      staged.create();
      await withTemporaryProcess(
        plugin,
        setup,
        async (bridge) => {
          await bridge.load();
          await bridge.call('call_memory', { action: 'save_settings', args: [values, readOnly] });
        },
        { home: staged.path, env: launch.env },
      );
      for (const change of await staged.collect()) await apply(running, home, change);
    } finally {
      staged.remove();
    }
    await replaceFile(checksumFile, checksum);
  });
  return true;
}

/** config.yaml and .env are the user's, so they get only the difference. Other files are the provider's. */
async function apply(
  { plugin, setup }: RunningPlugin,
  home: string,
  change: ChangedFile,
): Promise<void> {
  const { file, before = '', after } = change;
  if (file === envFile(home)) {
    const old = parseEnvValues(before);
    for (const [name, value] of parseEnvValues(after)) {
      if (value !== old.get(name)) await setEnvVariable(home, name, value);
    }
  } else if (file === configFile(home)) {
    const [old, saved] = await Promise.all(
      [before, after].map(async (text) => (await parseYaml(text, { file })) ?? {}),
    );
    if (!isRecord(old) || !isRecord(saved)) {
      const problem = `Its save_config made something of ${file} that is not a map, so that was not applied.`;
      throw new PythonError('bad-result', problem, "Tell the plugin's author.");
    }
    // A provider that writes only its own section does not mean to delete the others.
    const id = pluginId(plugin, setup);
    const edits = editsBetween(old, saved).filter(
      (edit) => 'set' in edit || edit.path.slice(0, -1).includes(id),
    );
    await applyConfigEdits(home, edits, setup);
  } else {
    await editTextFile(file, () => after);
  }
}

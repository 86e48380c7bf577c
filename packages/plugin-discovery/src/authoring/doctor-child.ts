// Runs in a process of its own, so that a plugin's exit or endless loop cannot take the doctor down.
import { setTimeout } from 'node:timers/promises';
import { PluginManager } from '../manager/manager';
import type { Examination, Findings } from './doctor';

async function examine({ name, options }: Examination): Promise<Findings> {
  const plugins = new PluginManager({ ...options, providers: false, timeouts: { load: Infinity } });
  const { loaded, failed } = await plugins.load();
  const own = (items: { name: string; plugin: string }[]) =>
    items.filter(({ plugin }) => plugin === name).map((item) => item.name);
  const findings = {
    problem: failed.find((plugin) => plugin.name === name)?.problem,
    hooks: loaded.find((plugin) => plugin.name === name)?.hooks ?? [],
    tools: own(plugins.tools),
    commands: own(plugins.commands),
  };
  // Long enough for a stray rejection or an early timer to end this process, as it would a host.
  await setTimeout(100);
  await plugins.close();
  return findings;
}

process.on('message', (examination: Examination) => {
  void examine(examination).then((findings) => process.send?.({ findings }));
});

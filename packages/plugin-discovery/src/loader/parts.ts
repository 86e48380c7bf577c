import path from 'node:path';
import { errorMessage, type PluginPart, type PluginSetup } from '@hermes/plugin-api';
import type { FoundPlugin } from '../sources/found-plugin';
import { readSkill, skillFiles } from '../sources/skills';

/** What a plugin holds, and whether each part would run here. Runs none of its code. */
export async function listParts(plugin: FoundPlugin, setup: PluginSetup): Promise<PluginPart[]> {
  const { foreign, code, path: folder } = plugin;
  if (foreign) return foreign.parts(setup);
  const parts: PluginPart[] = [];
  if (typeof code === 'string') {
    parts.push({ kind: 'module', name: path.basename(code), runs: code, running: true });
  }
  for (const file of skillFiles(folder)) {
    try {
      parts.push({ kind: 'skill', name: (await readSkill(file)).name, running: true });
    } catch (error) {
      const name = path.basename(path.dirname(file));
      parts.push({ kind: 'skill', name, running: false, reason: errorMessage(error) });
    }
  }
  return parts;
}

import fs from 'node:fs';
import path from 'node:path';
import { readEnvironment } from '@hermes/config';
import { isHermesError } from '@hermes/plugin-api';
import { parseJson, readTextFile } from '@hermes/system';
import { readPluginConfig } from '../catalog/plugin-config';
import { isScript, transform } from '../loader/modules/compile';
import { API_PACKAGE } from '../loader/modules/packages';
import { Resolver } from '../loader/modules/resolve';
import { unmetRequirement } from '../loader/requirements';
import { prepareSettings } from '../loader/settings';
import { findJiti } from '../sources/bundling';
import { formatLocation } from '../sources/errors';
import type { FoundPlugin } from '../sources/found-plugin';
import type { ResolvedOptions } from '../sources/options';

/** In compiled code, an import that is awaited is a static one. Any other may be optional. */
const IMPORT = /(await )?\b(jitiImport|require)\(\s*["']([^"'\n]+)["']\s*\)/g;

/** What keeps a plugin from loading under `name`, as far as is known without running it. */
export async function loadProblem(
  plugin: FoundPlugin,
  name: string,
  options: ResolvedOptions,
): Promise<string | undefined> {
  const { env } = readEnvironment(options.home, options.env);
  const unmet = unmetRequirement(plugin, env);
  if (unmet) return unmet.problem;
  const config = await readPluginConfig(options);
  try {
    prepareSettings({ name, manifest: plugin.manifest }, config, options, env);
  } catch (error) {
    if (!isHermesError(error)) throw error;
    return error.message;
  }
  return moduleProblem(plugin);
}

/** Parses a plugin's entry and each of its files that this leads to, and describes the first fault. */
async function moduleProblem({
  definition,
  path: folder,
}: FoundPlugin): Promise<string | undefined> {
  const code = definition?.code;
  if (typeof code !== 'string') return undefined;
  const jiti = await findJiti();
  const resolver = new Resolver(folder, jiti);
  const files = new Set([fs.realpathSync(code)]);
  for (const filename of files) {
    const file = path.relative(fs.realpathSync(folder), filename);
    try {
      const source = (readTextFile(filename) ?? '').replace(/^#!/, '//');
      if (filename.endsWith('.json')) {
        parseJson(source, file);
        continue;
      }
      const isCommonJs = /\.c?js$/.test(filename) && isScript(source);
      const compiled = transform(jiti, { filename, source, async: !isCommonJs }, isCommonJs);
      for (const [, isStatic, by, specifier = ''] of compiled.matchAll(IMPORT)) {
        if (specifier === API_PACKAGE) continue;
        try {
          const found = resolver.resolve(specifier, filename, by === 'require' ? by : 'import');
          if ('own' in found) files.add(fs.realpathSync(found.own));
        } catch (error) {
          if (!isHermesError(error)) throw error;
          if (isStatic)
            return `${file} imports "${specifier}", which is missing. Tell the plugin's author.`;
        }
      }
    } catch (error) {
      if (!isHermesError(error)) throw error;
      const where = formatLocation({ ...error.location, file });
      return `${where} has a syntax error. Tell the plugin's author.`;
    }
  }
  return undefined;
}

import path from 'node:path';
import { readTextFile } from '@hermes/system';
import { fetchPlugin } from '../fetch';
import { installDependencies } from '../npm/dependencies';
import { parseOrigin } from '../origin';
import { readReceipt, writeReceipt } from '../receipt';
import { replacePlugin } from '../replace-plugin';
import { withStage } from '../staging';

interface Options {
  name?: string;
  ref?: string;
  env?: Record<string, string>;
}

/** Installs into `plugins/<name>` of a sandbox, with the steps that any caller takes. */
export function install(box, source, { name = 'p', ref, env = box.env }: Options = {}) {
  return withStage(box.at('plugins'), async (stage) => {
    const fetched = await fetchPlugin(parseOrigin(source, { cwd: box.cwd, env, ref }), stage, env);
    const { folder, commit, warnings } = fetched;
    warnings.push(...(await installDependencies(fetched, { name, stage, env })));
    writeReceipt(fetched);
    const target = box.at(`plugins/${name}`);
    const keptAt = await replacePlugin({ target, replacement: folder, stage });
    return { version: versionOf(target), commit, warnings, keptAt };
  });
}

/** Installs again from the origin in the receipt. */
export function update(box, options: Options = {}) {
  return install(box, readReceipt(box.at(`plugins/${options.name ?? 'p'}`))?.origin, options);
}

/** Removes `plugins/p`, and returns where its files are kept, if they are. */
export function remove(box) {
  return withStage(box.at('plugins'), (stage) =>
    replacePlugin({ target: box.at('plugins/p'), stage }),
  );
}

function versionOf(folder) {
  const manifest = ['plugin.yaml', '.claude-plugin/plugin.json']
    .map((file) => readTextFile(path.join(folder, file)))
    .find(Boolean);
  return /version"?: "?(\w+)/.exec(manifest ?? '')?.[1];
}

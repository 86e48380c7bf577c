import path from 'node:path';
import { readTextFile } from '@hermes/system';
import { fetchPlugin } from '../fetch';
import { installDependencies, missingDependencies } from '../npm/dependencies';
import { formatOrigin, parseOrigin, withRef } from '../origin';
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
    const fetched = await fetchPlugin(withRef(parseOrigin(source, box.cwd, env), ref), stage, env);
    const { folder, commit, warnings } = fetched;
    const wanted = missingDependencies(folder, true);
    const skipped = wanted ? await installDependencies(folder, wanted, stage, env) : [];
    writeReceipt(folder, formatOrigin(fetched.origin), commit);
    const target = box.at(`plugins/${name}`);
    const keptAt = await replacePlugin({ target, replacement: folder, stage });
    return { version: versionOf(target), commit, warnings, skipped, keptAt };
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

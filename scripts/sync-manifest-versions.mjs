// changesets knows only package.json, and a listing shows the manifest's version.
import fs from 'node:fs';
import { PACKAGES, root } from './pnpm.mjs';

for (const folder of PACKAGES) {
  const manifest = `${root}/${folder}/plugin.yaml`;
  if (!fs.existsSync(manifest)) continue;
  const { version } = JSON.parse(fs.readFileSync(`${root}/${folder}/package.json`, 'utf8'));
  fs.writeFileSync(
    manifest,
    fs.readFileSync(manifest, 'utf8').replace(/^version: .*/m, `version: ${version}`),
  );
}

import fs from 'node:fs';
import path from 'node:path';

/** Where an agent keeps a marketplace's list, and a plugin's manifest. */
export interface MarketplaceFormat {
  catalog: string;
  manifest: string;
}

export const CLAUDE_CODE: MarketplaceFormat = {
  catalog: '.claude-plugin/marketplace.json',
  manifest: '.claude-plugin/plugin.json',
};
const CODEX: MarketplaceFormat = {
  catalog: '.agents/plugins/marketplace.json',
  manifest: '.codex-plugin/plugin.json',
};
export const CURSOR: MarketplaceFormat = {
  catalog: '.cursor-plugin/marketplace.json',
  manifest: '.cursor-plugin/plugin.json',
};

/** In the order in which they are searched for a name. */
export const FORMATS = [CLAUDE_CODE, CODEX, CURSOR];

/** The manifests of the formats that have no marketplace. */
export const STANDALONE_MANIFESTS = [
  'plugin.yaml',
  'plugin.yml',
  'plugin.json',
  'gemini-extension.json',
];

export const MANIFESTS = [...STANDALONE_MANIFESTS, ...FORMATS.map(({ manifest }) => manifest)];

export function hasAny(folder: string, files: string[]): boolean {
  return files.some((file) => fs.existsSync(path.join(folder, file)));
}

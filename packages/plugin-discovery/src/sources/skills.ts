import fs from 'node:fs';
import path from 'node:path';
import { hasErrorCode, parseYaml, readTextFile } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';

const FRONT_MATTER = /^---[ \t]*\n([^]*?)^---[ \t]*$/m;

/** The path of each `skills/<name>/SKILL.md` in a plugin's folder. */
export function skillFiles(folder: string): string[] {
  const skills = path.join(folder, 'skills');
  if (!path.isAbsolute(skills) || !fs.existsSync(`${skills}${path.sep}.`)) return [];
  return fs
    .readdirSync(skills)
    .sort()
    .map((name) => path.join(skills, name, 'SKILL.md'))
    .filter((file) => fs.existsSync(file));
}

/** Reads a SKILL.md. Without front matter, its folder names it and its first paragraph describes it. */
export async function readSkill(
  file: string,
): Promise<{ name: string; description: string; path: string }> {
  const text = (readTextFile(file, { maxBytes: 2 ** 20 }) ?? '')
    .replace(/\r\n?/g, '\n')
    .trimStart();
  const [header = '', yaml = ''] = (text.startsWith('---') && FRONT_MATTER.exec(text)) || [];
  const fields = await parseFrontMatter(yaml, file);
  const field = (key: string) => (typeof fields[key] === 'string' ? fields[key].trim() : '');
  const [paragraph = ''] = text
    .slice(header.length)
    .replace(/^#+ .*/gm, '')
    .trim()
    .split(/\n\s*\n/);
  return {
    name: field('name') || path.basename(path.dirname(file)),
    description: field('description') || paragraph.replace(/\s+/g, ' '),
    path: file,
  };
}

async function parseFrontMatter(yaml: string, file: string): Promise<Record<string, unknown>> {
  try {
    const fields = await parseYaml(yaml, { file, verbatim: [['name'], ['description']] });
    return isRecord(fields) ? fields : {};
  } catch (error) {
    if (!hasErrorCode(error, 'bad-yaml')) throw error;
    // Many skills have a line such as `description: Use when: …`, which is not valid YAML.
    const lines = [...yaml.matchAll(/^(name|description):[ \t]*([^\s>|].*)/gm)];
    if (!lines.some(([, key]) => key === 'description')) throw error;
    return Object.fromEntries(lines.map(([, key = '', value]) => [key, value]));
  }
}

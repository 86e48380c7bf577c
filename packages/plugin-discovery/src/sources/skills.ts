import fs from 'node:fs';
import path from 'node:path';
import { parseMarkdown } from '@hermes/config';
import type { Skill } from '@hermes/plugin-api';
import { readTextFile } from '@hermes/system';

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

/** Reads a SKILL.md. Without a name of its own, a skill has its folder's. */
export async function readSkill(file: string): Promise<Skill> {
  const text = readTextFile(file, { maxBytes: 2 ** 20 }) ?? '';
  const { fields, description } = await parseMarkdown(text, file);
  const name = typeof fields.name === 'string' ? fields.name.trim() : '';
  return { name: name || path.basename(path.dirname(file)), description, path: file };
}

// Finds the Markdown files of skills, commands and subagents, without reading them.
import fs from 'node:fs';
import path from 'node:path';
import { isFolder } from '@hermes/system';
import type { Bundle, SkippedParts } from '../folder/bundle';
import { visiblePaths, skillFilesIn } from '../folder/files';
import { toCommandWord } from './claude-code';
import { declaredPath } from './components';
import { listOf } from './fields';

export interface PromptFile {
  kind: 'skill' | 'command' | 'subagent';
  file: string;
  /** The name that follows from its path. */
  name: string;
}

// A link to a folder above would otherwise be followed without end.
const MAX_DEPTH = 4;

export function findPromptFiles(bundle: Bundle, skipped: SkippedParts): PromptFile[] {
  const found = findSkills(bundle, skipped);
  if (bundle.format === 'claude-code') {
    found.push(...findMarkdown(bundle, 'command', skipped));
    found.push(...findMarkdown(bundle, 'subagent', skipped));
  }
  return found.filter(({ file }, index) => found.findIndex((each) => each.file === file) === index);
}

function declaredPaths(bundle: Bundle, field: string, skipped: SkippedParts): string[] {
  return listOf(bundle.declared[field]).flatMap((value) =>
    skipped.read({ kind: 'field', name: field }, () => declaredPath(bundle, field, value)),
  );
}

function asSkill(file: string): PromptFile {
  return { kind: 'skill', file, name: toCommandWord(path.basename(path.dirname(file))) };
}

function findSkills(bundle: Bundle, skipped: SkippedParts): PromptFile[] {
  const { root } = bundle;
  const usual = path.join(root, 'skills');
  const isClaude = bundle.format === 'claude-code';
  const declared = isClaude ? declaredPaths(bundle, 'skills', skipped) : [];
  const files = [...skillFilesIn(usual), ...declared.flatMap(skillsAt)];
  if (isClaude && files.length === 0) files.push(...skillsAt(root));

  for (const folder of visiblePaths(usual).filter(isFolder)) {
    if (files.some((file) => file.startsWith(folder + path.sep))) continue;
    const name = path.basename(folder);
    skipped.unsupported({ kind: 'skill', name }, `${folder} has no SKILL.md.`);
  }
  return files.map(asSkill);
}

/** A path may be a SKILL.md, a skill's folder, or a folder of skills. */
function skillsAt(location: string): string[] {
  if (!isFolder(location)) return [location];
  const own = path.join(location, 'SKILL.md');
  return fs.existsSync(own) ? [own] : skillFilesIn(location);
}

function findMarkdown(
  bundle: Bundle,
  kind: 'command' | 'subagent',
  skipped: SkippedParts,
): PromptFile[] {
  const field = kind === 'command' ? 'commands' : 'agents';
  const places =
    field in bundle.declared
      ? declaredPaths(bundle, field, skipped)
      : [path.join(bundle.root, field)].filter(isFolder);

  function walk(location: string, parents: string[]): PromptFile[] {
    const { name, ext, base } = path.parse(location);
    if (base === 'SKILL.md') return [asSkill(location)];
    if (!isFolder(location)) {
      const fullName = toCommandWord([...parents, name].join(':'));
      if (ext.toLowerCase() === '.md') return [{ kind, file: location, name: fullName }];
      skipped.unsupported({ kind, name: base }, 'It is not a Markdown file.');
    } else if (parents.length < MAX_DEPTH) {
      const skill = path.join(location, 'SKILL.md');
      if (fs.existsSync(skill)) return [asSkill(skill)];
      return visiblePaths(location).flatMap((each) => walk(each, [...parents, base]));
    } else {
      skipped.unsupported({ kind, name: base }, `${location} is nested too deeply.`);
    }
    return [];
  }

  return places
    .flatMap((place) => (isFolder(place) ? visiblePaths(place) : [place]))
    .flatMap((location) => walk(location, []));
}

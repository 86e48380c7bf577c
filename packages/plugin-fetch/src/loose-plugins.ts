// What a fetched folder holds, if it is no plugin itself: plugins further down, or only skills.
import path from 'node:path';
import { findFiles, isBelow } from '@hermes/system';
import { CLAUDE_CODE, hasAny, MANIFESTS } from './marketplace/formats';
import { writeJson } from './marketplace/json-file';

const NOT_PUBLISHED = /^(\.git|node_modules|tests?|__tests__|(__)?fixtures(__)?|evals?)$/;

/** The relative paths of the plugins and the skills below a folder, without those inside another. */
export function findLooseParts(folder: string): { plugins: string[]; skills: string[] } {
  const files = findFiles(folder, (name) => NOT_PUBLISHED.test(name));
  const foldersWith = (names: string[]) => {
    const all = files.flatMap((file) => {
      const name = names.findLast((each) => file.endsWith(path.join(path.sep, each)));
      return name ? file.slice(0, -name.length - 1) : [];
    });
    return [...new Set(all)]
      .filter((each) => each !== folder && !all.some((other) => isBelow(other, each)))
      .map((each) => path.relative(folder, each).replaceAll(path.sep, '/'))
      .sort();
  };
  return { plugins: foldersWith(MANIFESTS), skills: foldersWith(['SKILL.md']) };
}

/** Makes a copy of loose skills a plugin, with a manifest that lists them. */
export function adoptSkills(folder: string, skills: string[]): void {
  if (hasAny(folder, MANIFESTS)) return;
  // Repositories keep a copy of each skill in the hidden folder of each agent.
  const preferred = skills.toSorted(
    (a, b) => Number(a.startsWith('.')) - Number(b.startsWith('.')),
  );
  const isFirst = (skill: string) =>
    skill === preferred.find((each) => path.basename(each) === path.basename(skill));
  writeJson(folder, CLAUDE_CODE.manifest, {
    name: path
      .basename(folder)
      .replace(/[^\p{L}\p{N}_.-]+/gu, '-')
      .replace(/^[.-]+/, ''),
    skills: preferred.filter(isFirst).map((skill) => `./${skill}`),
  });
}

import { noHints, type Hints } from './hints';

const HEADER = /^\*\*\* ?(Add File|Update File|Move File|Move to): *(.*)/gm;

/** Reads the section headers of a multi-file patch. Content lines start with `+`, `-` or a space. */
export function patchHints(patch: string, resolve: (file: string) => string[]): Hints {
  const hints = noHints();
  for (const [, action, rest = ''] of patch.matchAll(HEADER)) {
    const file = rest.trim();
    if (action === 'Add File') hints.writes.push(...resolve(file));
    else if (action === 'Update File') hints.named.push(...resolve(file));
    else {
      const targets = resolve(file.split('->').at(-1)?.trim() ?? '');
      hints.moves.push(...targets.map((to) => ({ to })));
    }
  }
  return hints;
}

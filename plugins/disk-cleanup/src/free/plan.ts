import type { AgentContext, AgentName } from '@hermes/agents';
import { largestFirst } from '../disk/size';
import { CleanupError } from '../errors';
import type { Guard } from '../guard/guard';
import type { FoundPlace } from '../scan/find-places';
import type { Amount } from '../scan/meter';
import type { Offer } from '../scan/offer';
import { DEFAULT_DAYS, sum, survey, type SurveyOptions } from '../scan/survey';
import { parseName, type Match } from './names';

export interface Kind {
  agent: AgentName;
  kind: string;
  what: string;
  /** What removing it costs. */
  advice: string;
}

export interface FreeItem extends Kind, Offer {
  /** It is safe or named, so it is ticked in the checklist, and `--yes` takes it. */
  isSelected: boolean;
  /** It has a line to itself in a list. */
  standsAlone: boolean;
}

export interface FreePlan {
  /** The largest first. */
  items: FreeItem[];
  /** The kinds that go only by choice, and were not split into items. */
  choices: (Kind & Amount)[];
  days: number;
  complete: boolean;
  warnings: string[];
}

export interface PlanOptions extends AgentContext, Pick<SurveyOptions, 'signal' | 'onProgress'> {
  /** Kinds and paths. With none, all kinds. */
  words: string[];
  /** If it is given, it also holds for an item that is named by its own path. */
  olderThan: number | undefined;
  /** Whether to list the items of the kinds that go only by choice, even if no word names them. */
  listsChoices: boolean;
}

/** Finds what could be freed. It changes nothing. */
export async function planFree(guard: Guard, options: PlanOptions): Promise<FreePlan> {
  const { words, olderThan, listsChoices, cwd, env } = options;
  const names = words.map((word) => parseName(word, cwd, env));
  const days = olderThan ?? DEFAULT_DAYS;
  const itemizes = (found: FoundPlace) =>
    names.length > 0
      ? names.some((name) => name.covers(found))
      : listsChoices || found.place.verdict === 'safe';
  const { places, complete, warnings } = await survey({ ...options, days, guard, itemizes });

  const unused = new Set(names.filter(({ isPath }) => isPath));
  const items: FreeItem[] = [];
  const choices: FreePlan['choices'] = [];
  for (const found of places) {
    const { what, advice, removal, verdict } = found.place;
    const kind = { agent: found.agent.name, kind: found.kind, what, advice };
    const amount = sum(found.amounts);
    if (removal && names.length === 0 && !itemizes(found) && amount.files > 0)
      choices.push({ ...kind, ...amount });
    for (const offer of found.offers) {
      const matching = names.filter((name) => name.match(found, offer));
      if (names.length > 0 && matching.length === 0) continue;
      for (const name of matching) unused.delete(name);
      const matches = new Set(matching.map((name) => name.match(found, offer)));
      const isPicked = matches.has('exact') || (matches.has('group') && verdict === 'choice');
      const isListedAlone =
        removal?.rule === 'version' || (removal?.rule === 'worktree' && !offer.within);
      items.push({
        ...kind,
        ...offer,
        isSelected: isSelected(offer, isPicked, matches, olderThan),
        standsAlone: isPicked || isListedAlone,
      });
    }
  }
  const [unknown] = complete ? unused : [];
  if (unknown)
    throw new CleanupError(
      'refused',
      `free removes only the kinds that scan lists, each item whole, and ${unknown.word} neither is nor holds one.`,
      'Run "free --all --dry-run" to see the items.',
    );
  return {
    items: items.sort(largestFirst),
    choices: choices.sort(largestFirst),
    days,
    complete,
    warnings: [...warnings],
  };
}

function isSelected(
  { verdict, isOld }: Offer,
  isPicked: boolean,
  matches: Set<Match | undefined>,
  olderThan: number | undefined,
): boolean {
  if (verdict !== 'choice') return verdict === 'safe';
  return isPicked && (isOld || (matches.has('exact') && olderThan === undefined));
}

// Measures what agents keep on disk, and judges each item that `free` could remove. Nothing here writes.
import type { AgentContext, AgentName } from '@hermes/agents';
import { DAY_MS, fileError, selfAndAncestors } from '@hermes/system';
import { TimeSlice } from '../disk/time-slice';
import { rethrowUnexpected } from '../errors';
import type { Guard } from '../guard/guard';
import { OpenFiles } from '../guard/open-files';
import { expand, type OnError } from './expand';
import { findPlaces, type FoundPlace } from './find-places';
import { Meter, type Amount, type Contents } from './meter';
import { offersOf, pathsOf, type Offer } from './offer';
import { RULES } from './rules';
import type { RuleContext } from './rules/rule';

export const DEFAULT_DAYS = 7;

export interface SurveyOptions extends AgentContext {
  /** What has not changed for this many days is old. */
  days?: number;
  /** Whether to split a kind into items and judge them. */
  itemizes: (found: FoundPlace) => boolean;
  /** Adds the user's own rules, such as `protect`. */
  guard?: Guard;
  signal?: AbortSignal;
  /** Called with the agent that is being measured, and the total so far. */
  onProgress?: (progress: Amount & { agent: AgentName }) => void;
}

export interface SurveyedPlace extends FoundPlace {
  amounts: (Amount & { path: string })[];
  offers: Offer[];
}

export interface Survey {
  places: SurveyedPlace[];
  /** `false` if it was stopped early. */
  complete: boolean;
  warnings: Set<string>;
}

export async function survey(options: SurveyOptions): Promise<Survey> {
  const { env, days = DEFAULT_DAYS, guard } = options;
  const warnings = new Set<string>();
  const onError: OnError = (file, error) => {
    rethrowUnexpected(error);
    warnings.add(`Not counted: ${fileError('read', file, error).problem}`);
  };
  const [slice, openFiles] = [new TimeSlice(options.signal), new OpenFiles()];
  const isOld = ({ modified }: Contents) => days === 0 || Date.now() - modified > days * DAY_MS;
  const found = findPlaces(options, warnings, onError);
  const placeOf = new Map(found.flatMap((each) => each.paths.map((file) => [file, each])));
  const holdsPlace = new Set(
    [...placeOf.keys()].flatMap((file) => selfAndAncestors(file).slice(1)),
  );

  const split = await slice.map(found, (each) => {
    const { removal } = each.place;
    const context: RuleContext = { agent: each.agent, env, openFiles, days, isOld };
    if (!removal || slice.isAborted || !options.itemizes(each)) return { each, context, units: [] };
    const paths = each.paths
      .flatMap((top) => (removal.items === '.' ? top : expand(top, removal.items, onError)))
      // What another row names, such as memory among conversations, is never part of an item.
      .filter((file) => (placeOf.get(file) ?? each) === each && !holdsPlace.has(file));
    return { each, context, units: RULES[removal.rule](paths, context) };
  });

  const unitPaths = split.flatMap(({ units }) => units.flatMap(pathsOf));
  const allPaths = new Set([...placeOf.keys(), ...unitPaths]);
  let agent: AgentName = 'hermes';
  const meter = new Meter([...allPaths], {
    slice,
    onError,
    onProgress: (total) => options.onProgress?.({ agent, ...total }),
    obstacleAt: (file, stats, device) => {
      const refusal = guard?.checkInChosen(file, stats, device);
      return refusal && `it holds ${file}, and ${refusal.reason}`;
    },
  });
  const measured = new Map<string, Contents>();
  const totals = new Map([...placeOf.keys()].map((file) => [file, { size: 0, files: 0 }]));
  for await (const file of slice.eachUntilAborted(allPaths)) {
    const top = selfAndAncestors(file).find((each) => placeOf.has(each)) ?? file;
    agent = placeOf.get(top)?.agent.name ?? agent;
    const [contents, total] = [await meter.measure(file), totals.get(top)];
    measured.set(file, contents);
    if (total) totals.set(top, sum([total, contents]));
  }

  if (unitPaths.length > 0) await openFiles.refresh(slice);
  const places: SurveyedPlace[] = [];
  for (const { each, context, units } of split) {
    const offers: Offer[] = [];
    const offerContext = { ...context, guard, slice, measured };
    for await (const unit of slice.eachUntilAborted(units))
      offers.push(...offersOf(unit, offerContext));
    const amounts = each.paths.map((file) => ({ path: file, ...(totals.get(file) ?? sum([])) }));
    places.push({ ...each, amounts, offers });
  }
  // The checks before a removal must read the list of open files again.
  openFiles.expire();
  return { places, complete: !slice.isAborted, warnings };
}

export function sum(amounts: Amount[]): Amount {
  return amounts.reduce(
    (all, each) => ({ size: all.size + each.size, files: all.files + each.files }),
    {
      size: 0,
      files: 0,
    },
  );
}

import { fileError } from '@hermes/system';
import type { TimeSlice } from '../disk/time-slice';
import { rethrowUnexpected } from '../errors';
import type { Guard } from '../guard/guard';
import { combine, Meter, type Amount, type Contents } from './meter';
import { IN_USE, keep, type Judgement, type RuleContext, type Unit } from './rules/rule';

/** One thing that could be removed, with the verdict on it. */
export interface Offer extends Judgement, Amount {
  path: string;
  parts: { path: string; size: number }[];
  /** The worktree that it is in, if that must stay. */
  within?: string;
  modified: number;
  isOld: boolean;
  /** Measures and judges it again. Returns why it must stay, if it has changed for the worse. */
  recheck(): Promise<string | undefined>;
  afterRemoval?: () => Promise<string | undefined>;
}

export interface OfferContext extends RuleContext {
  guard: Guard | undefined;
  slice: TimeSlice;
  /** The contents of each path that `pathsOf` returns, without those of the others in it. */
  measured: Map<string, Contents>;
}

export function pathsOf({ path, parts = [], inner = [] }: Unit): string[] {
  return [path, ...parts, ...inner.flatMap(pathsOf)];
}

/** The offer of a unit, and if it must stay, those of the units in it. */
export function offersOf(unit: Unit, context: OfferContext): Offer[] {
  const contents = contentsOf(unit, context.measured);
  const whole = offerOf(unit, contents, undefined, context);
  const inner = whole.verdict === 'keep' ? (unit.inner ?? []) : [];
  return [whole].concat(
    inner.map((each) => ({
      ...offerOf(each, contentsOf(each, context.measured), contents, context),
      within: unit.path,
    })),
  );
}

function contentsOf(unit: Unit, measured: Map<string, Contents>): Contents {
  const total = (files: string[]) => combine(files.flatMap((file) => measured.get(file) ?? []));
  const contents = total(pathsOf(unit));
  if (!unit.ignoresAgeOfParts) return contents;
  return { ...contents, modified: total(pathsOf({ ...unit, parts: [] })).modified };
}

function offerOf(
  unit: Unit,
  contents: Contents,
  outer: Contents | undefined,
  context: OfferContext,
): Offer {
  const { path, parts = [], afterRemoval } = unit;
  const { size, files, modified } = contents;
  const { slice, measured, openFiles } = context;
  const judgement = judge(unit, contents, outer, context);
  return {
    path,
    parts: parts.map((file) => ({ path: file, size: measured.get(file)?.size ?? 0 })),
    size,
    files,
    modified,
    isOld: context.isOld(contents),
    ...judgement,
    afterRemoval,
    async recheck() {
      const meter = new Meter(pathsOf(unit), {
        slice,
        onError: (_, error) => rethrowUnexpected(error),
      });
      const fresh = new Map<string, Contents>();
      for (const file of pathsOf(unit)) fresh.set(file, await meter.measure(file));
      await openFiles.refresh(slice);
      const current = contentsOf(unit, fresh);
      if (current.modified !== modified || unit.hasChanged?.())
        return 'it changed after it was listed';
      const { verdict, reason } = judge(unit, current, outer, context);
      return verdict === 'safe' || verdict === judgement.verdict ? undefined : reason;
    },
  };
}

function judge(
  unit: Unit,
  contents: Contents,
  outer: Contents | undefined,
  { guard, openFiles }: OfferContext,
): Judgement {
  try {
    const paths = pathsOf(unit);
    const refusal = guard && paths.map((file) => guard.checkChosen(file)).find(Boolean);
    const obstacle = refusal?.reason ?? contents.obstacle;
    if (obstacle) return keep(obstacle);
    return paths.some((file) => openFiles.has(file)) ? IN_USE : unit.judge(contents, outer);
  } catch (error) {
    rethrowUnexpected(error);
    return keep(fileError('examine', unit.path, error).problem);
  }
}

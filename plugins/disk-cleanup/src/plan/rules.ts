// The table of removal rules, as a pure function. It is asked only about paths that the guard allows.
import { DAY_MS } from '@hermes/system';
import { formatSize, MB } from '../disk/size';
import type { Category } from '../state/entry';
import type { Settings } from '../state/settings';
import { ask, keep, type Decision, type Rule } from './item';

export interface Facts {
  category: Category;
  size: number;
  /** When it was tracked or last changed, whichever is later. */
  since: number;
  now: number;
  /** A running session that owns it. */
  heldBy?: string;
  isInUse?: boolean;
  isAmongNewest?: boolean;
  /** A cron job reads it at its next run. */
  isCronInput?: boolean;
  /** Why it needs confirmation even where its category needs none. */
  reasonToConfirm?: Omit<Decision, 'action'>;
}

const RULES: Record<Category, { clock: 'session' | 'retention' | 'none'; confirm?: true }> = {
  test: { clock: 'session' },
  temp: { clock: 'retention' },
  'cron-output': { clock: 'retention' },
  research: { clock: 'retention', confirm: true },
  'chrome-profile': { clock: 'retention', confirm: true },
  download: { clock: 'none' },
  other: { clock: 'none' },
};

/** Whether a category's items can go without confirmation. */
export function goesUnasked(category: Category): boolean {
  return RULES[category].clock !== 'none' && !RULES[category].confirm;
}

export function isLarge(size: number, settings: Settings): boolean {
  return size > settings.large_file_mb * MB;
}

export function tooLarge(settings: Settings): Decision {
  const limit = formatSize(settings.large_file_mb * MB).replace('.0', '');
  return ask('large', `over ${limit}`);
}

/** `dueAt` is when the item's retention ends, if that is in the future. */
export function decide(facts: Facts, settings: Settings): Decision & { dueAt?: string } {
  const { category, size, since, now, heldBy, reasonToConfirm } = facts;
  const { clock, confirm } = RULES[category];
  const due = (rule: Rule, reason: string): Decision =>
    reasonToConfirm
      ? { action: 'confirm', ...reasonToConfirm }
      : { action: confirm ? 'confirm' : 'remove', rule, reason };

  if (clock === 'session' && heldBy !== undefined)
    return keep('session-running', `its session is still running (${heldBy})`);
  if (facts.isInUse) return keep('in-use', 'Chrome is using it');
  if (facts.isCronInput) return keep('cron-input', 'its cron job reads it at the next run');
  if (isLarge(size, settings)) return tooLarge(settings);
  if (clock === 'none') return keep('no-retention', `${category} items have no time limit`);
  if (clock === 'session') return due('session-over', 'no running session needs it');

  const days = settings.retention_days[category as keyof Settings['retention_days']];
  if (days === 'never') return keep('no-retention', `retention_days.${category} is never`);
  const newest = settings.keep_newest_research;
  if (facts.isAmongNewest)
    return keep('newest-research', `among the ${newest} newest research items`);
  const dueAt = Math.min(since + days * DAY_MS, 8e15);
  const period = `${days} day${days === 1 ? '' : 's'}`;
  if (now > dueAt) return due('expired', `older than ${period}`);
  const waiting =
    since > now + 60_000
      ? keep('future-date', 'dated in the future; was the clock set back?')
      : keep('retention', `kept for ${period}`);
  return { ...waiting, dueAt: new Date(dueAt).toISOString() };
}

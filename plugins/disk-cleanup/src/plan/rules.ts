// The table of removal rules, as a pure function. The guard has had its say before this.
import { formatSize, MB } from '../disk/size';
import type { Category } from '../state/entry';
import type { Settings } from '../state/settings';

export const DAY_MS = 86_400_000;

export interface Facts {
  category: Category;
  size: number;
  /** When it was tracked or last changed, whichever is later. */
  since: number;
  now: number;
  /** A running session that claims it. */
  heldBy?: string;
  isInUse?: boolean;
  isAmongNewest?: boolean;
  /** Why it needs confirmation even where its category needs none. */
  doubt?: string;
}

export interface Decision {
  action: 'remove' | 'confirm' | 'keep';
  reason: string;
  /** When its retention ends, if it has one. */
  dueAt?: number;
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

export function isLarge(size: number, settings: Settings): boolean {
  return size > settings.large_file_mb * MB;
}

export function decide(facts: Facts, settings: Settings): Decision {
  const { category, size, since, now, heldBy, doubt } = facts;
  const { clock, confirm } = RULES[category];
  const keep = (reason: string): Decision => ({ action: 'keep', reason });
  const due = (reason: string): Decision =>
    doubt
      ? { action: 'confirm', reason: doubt }
      : { action: confirm ? 'confirm' : 'remove', reason };

  if (clock === 'session' && heldBy !== undefined)
    return keep(`its session is still running (${heldBy})`);
  if (facts.isInUse) return keep('Chrome is using it');
  if (isLarge(size, settings)) {
    return {
      action: 'confirm',
      reason: `over ${formatSize(settings.large_file_mb * MB).replace('.0', '')}`,
    };
  }
  if (clock === 'none') return keep(`${category} items go only by the size rule`);
  if (clock === 'session') return due('a test file with no running session');

  const days = settings.retention_days[category as keyof Settings['retention_days']];
  if (days === 'never') return keep(`retention_days.${category} is never`);
  if (facts.isAmongNewest)
    return keep(`among the ${settings.keep_newest_research} newest research items`);
  const dueAt = Math.min(since + days * DAY_MS, 8e15);
  const period = `${days} day${days === 1 ? '' : 's'}`;
  if (now > dueAt) return due(`older than ${period}`);
  const isFromFuture = since > now + 60_000;
  return {
    ...keep(isFromFuture ? 'dated in the future; was the clock set back?' : `kept for ${period}`),
    dueAt,
  };
}

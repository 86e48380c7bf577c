export type Zone = 'outside' | 'state' | 'work' | 'forgotten' | 'scratch';

/** Why a path is in its zone. */
export type GuardRule =
  | 'in-scratch'
  | 'outside-roots'
  | 'windows-mount'
  | 'behind-link'
  | 'other-device'
  | 'other-user'
  | 'root'
  | 'trash'
  | 'hermes-state'
  | 'protected'
  | 'git-tracked'
  | 'work-folder'
  | 'test-suite'
  | 'project'
  | 'forgotten';

export interface Verdict {
  zone: Zone;
  rule: GuardRule;
  /** The rule as a sentence, for people only. */
  reason: string;
}

export function verdict<In extends Zone>(zone: In, rule: GuardRule, reason: string) {
  return { zone, rule, reason };
}

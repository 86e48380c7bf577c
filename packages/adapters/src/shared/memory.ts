import type { MemoryProvider } from '@hermes/plugin-api';
import type { Session } from '@hermes/plugin-runtime';
import { warnOnce, type Plugins } from './offered-tools';

/** For each manager, its latest session without a user, or `several` once two were open together. */
const anonymousSessions = new WeakMap<object, Session | 'several'>();

/**
 * The memory that a turn may use. Sessions without a `user` share one scope, which suits a host
 * with one user. A host that has two of them open at once may be serving two people, so from then
 * on none of them gets any.
 */
export function memoryOf(plugins: Plugins, session: Session): MemoryProvider | undefined {
  if (session.user !== undefined || !session.memory) return session.memory;
  const latest = anonymousSessions.get(plugins) ?? session;
  const isAlone = latest !== 'several' && (latest === session || latest.isEnded);
  anonymousSessions.set(plugins, isAlone ? session : 'several');
  if (isAlone) return session.memory;
  warnOnce(
    session,
    'Memory is off for this session, because several without a user have been open at once. Pass "user" to startSession.',
  );
  return undefined;
}

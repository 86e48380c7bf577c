import { HOOK_FEATURES, type AgentPlugin } from '@hermes/agents';
import type { Listing } from '../host/requests';

/** Each hook that a running plugin relies on and that this agent does not serve in full. */
export function hookGaps({ agent, support }: AgentPlugin, { plugins }: Listing) {
  const gaps = new Map<string, true | string>([
    ...Object.entries(HOOK_FEATURES).map(([hook, feature]) => [hook, support[feature]] as const),
    ['post_api_request', `It is not fired in ${agent.title}, so no tokens are counted.`],
  ]);
  return plugins.flatMap(({ name, reliesOn }) =>
    reliesOn.flatMap((hook) => {
      const why = gaps.get(hook);
      return typeof why === 'string' ? { what: `${hook} of ${name}`, why } : [];
    }),
  );
}

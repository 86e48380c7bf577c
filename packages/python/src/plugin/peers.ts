import { errorMessage } from '@hermes/plugin-api';
import { withDeadline } from '@hermes/system';
import type { Services } from '../process/connection';
import { pluginId } from './python-plugin';
import type { RunningPlugin } from './running-plugin';

const EVENT_MS = 10_000;

/** The plugins that run through one `python()`. */
export type Peers = Set<RunningPlugin>;

/** Serves `has_plugin` and `emit`, among the Python plugins of one home. */
export function peerServices(self: RunningPlugin, all: Peers): Services {
  const idOf = ({ plugin, setup }: RunningPlugin) => pluginId(plugin, setup);
  const peers = () => [...all].filter(({ ctx }) => ctx.home === self.ctx.home);
  return {
    hasPlugin: ({ name }: { name: string }) =>
      peers().some((peer) => idOf(peer) === name || peer.plugin.manifest.name === name),
    emit({ event, payload }: { event: string; payload: Record<string, unknown> }) {
      const name = `${idOf(self)}:${event}`;
      let count = 0;
      for (const peer of peers()) {
        const listeners = peer.registered.filter(
          (item) => item.kind === 'listener' && item.name === name,
        );
        if (listeners.length === 0) continue;
        count += listeners.length;
        withDeadline(EVENT_MS, (signal) =>
          peer.callAll('listener', name, payload, { signal }),
        ).catch((error: unknown) => peer.ctx.log.error(`${name} failed: ${errorMessage(error)}`));
      }
      return count;
    },
  };
}

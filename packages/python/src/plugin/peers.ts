import { errorMessage } from '@hermes/plugin-api';
import { withDeadline } from '@hermes/system';
import type { Origin, Services } from '../process/connection';
import { pluginId } from './python-plugin';
import type { Keywords, RunningPlugin } from './running-plugin';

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
    emit({ event, payload }: { event: string; payload: Keywords }, during?: Origin) {
      const name = `${idOf(self)}:${event}`;
      // Outside any call, only a process that serves nobody else is known to work for the owner.
      const origin =
        during ?? (self.servesOthers && !self.plugin.isMemoryProvider ? undefined : {});
      let count = 0;
      for (const peer of peers()) {
        const listeners = peer.registered.filter(
          (item) => item.kind === 'listener' && item.name === name,
        );
        if (listeners.length === 0) continue;
        count += listeners.length;
        peer.routeEvent(
          { name, listen: (known) => callListeners(peer, name, payload, known) },
          origin,
        );
      }
      return count;
    },
  };
}

async function callListeners(
  peer: RunningPlugin,
  name: string,
  payload: Keywords,
  origin?: Origin,
): Promise<void> {
  // An event of unknown origin may hold anyone's data.
  peer.servesOthers ||= !origin;
  await withDeadline(EVENT_MS, (signal) => {
    // A listener runs in whichever folder the process is in, so that it never waits for one.
    const options = origin
      ? { ...peer.optionsFor(origin, { signal }), cwd: undefined }
      : { signal };
    return peer.callAll('listener', name, payload, options, peer.processOf(origin ?? {}));
  }).catch((error: unknown) => peer.ctx.log.error(`${name} failed: ${errorMessage(error)}`));
}

import { Mirror, type RunMemoryTool } from './mirror';
import { peerServices, type Peers } from './peers';
import type { RunningPlugin } from './running-plugin';
import { settingsServices } from './settings';

/** Loads a plugin in its process, and registers with the host what it registers there. */
export async function startPlugin(
  running: RunningPlugin,
  peers: Peers,
  runMemoryTool?: RunMemoryTool,
): Promise<void> {
  const { ctx, setup, services } = running;
  const mirror = new Mirror(running, runMemoryTool);
  Object.assign(services, settingsServices(ctx.home, setup), peerServices(running, peers));
  running.onRegistered = () => mirror.update();
  await running.process.start();
  await mirror.settled();
  peers.add(running);
  ctx.onUnload(() => peers.delete(running));
}

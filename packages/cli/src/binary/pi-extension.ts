// Runs the plugins in the process of an attached pi, from the copy in the home.
import { recordEvent } from '@hermes/agents';
import { renewIfUpgraded } from '@hermes/attach';
import { pluginExtension } from '@hermes/plugin-discovery/pi';
import { logDecision } from '../host/decision-log';
import { hostLogger } from '../host/host-log';
import { Notices } from '../host/notices';
import { Project } from '../host/project';
import { copyOptions } from './copy-options';

type Pi = Parameters<ReturnType<typeof pluginExtension>>[0];

export function extend(pi: Pi, folder: string): void {
  const options = copyOptions(folder);
  const notices = new Notices();
  const project = new Project(
    process.cwd(),
    {
      ...options,
      logger: hostLogger(options.home, 'pi'),
      onDecision: (decision) => logDecision(options.home, 'pi', decision),
      onNotice: ({ text }) => notices.add(text),
    },
    { agent: { title: 'pi' }, notices, whileLoading: (_, load) => load() },
  );

  /** pi runs handlers in order, so this comes before the adapter's. */
  async function prepare(
    { type }: { type: string },
    { ui }: { ui: { notify(text: string): void } },
  ) {
    recordEvent(folder, 'pi', type);
    await project.refresh({ thoroughly: type !== 'tool_call' });
    const notice = notices.take('');
    if (notice) ui.notify(notice);
  }
  pi.on('session_start', prepare);
  pi.on('session_start', () => renewIfUpgraded(folder));
  pi.on('input', prepare);
  pi.on('tool_call', prepare);
  void pluginExtension(project.plugins)(pi);
  pi.on('session_shutdown', () => project.plugins.close());
}

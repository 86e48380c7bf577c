import type { ExtensionAPI, ExtensionContext } from '@earendil-works/pi-coding-agent';
import type { Session } from '@hermes/plugin-runtime';
import type { Plugins } from '../shared/offered-tools';

/**
 * Tells the user something. Under `-p`, pi drops notifications and prints only the model's last
 * reply, so stderr is the only way to show a command's text or the reason for a block.
 */
export function notify(
  { hasUI, ui }: ExtensionContext,
  text: string,
  level: 'info' | 'error',
): void {
  if (hasUI) ui.notify(text, level);
  else process.stderr.write(`${text}\n`);
}

/** Shows a command's text, and returns its prompt if it has one. */
export async function runCommand(
  session: Session,
  line: string,
  ctx: ExtensionContext,
): Promise<string | undefined> {
  const { ok, text, prompt } = await session.runCommand(line, { signal: ctx.signal });
  if (text) notify(ctx, text, ok ? 'info' : 'error');
  return ok ? prompt : undefined;
}

/** Makes the plugins' commands pi's own. A command's prompt is sent as the user's next message. */
export function registerCommands(pi: ExtensionAPI, plugins: Plugins, session: Session): void {
  for (const { name, aliases = [], description } of plugins.commands) {
    for (const typed of [name, ...aliases]) {
      pi.registerCommand(typed, {
        description,
        async handler(raw, ctx) {
          const prompt = await runCommand(session, `/${typed} ${raw}`, ctx);
          if (prompt) pi.sendUserMessage(prompt, { deliverAs: 'followUp' });
        },
      });
    }
  }
}

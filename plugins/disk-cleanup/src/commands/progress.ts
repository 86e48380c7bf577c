import type { CommandUi } from '@hermes/plugin-api';

const REDRAW_MS = 100;

/** Runs `work` under a progress line, where there is a terminal. `show` is cheap, so call it freely. */
export async function withProgress<Result>(
  ui: CommandUi | undefined,
  title: string,
  work: (show: (describe: () => string) => void) => Promise<Result>,
): Promise<Result> {
  if (!ui) return work(() => undefined);
  const startedAt = Date.now();
  const line = ui.progress(`${title}…`);
  let describe = () => `${title}…`;
  const timer = setInterval(() => {
    const seconds = Math.floor((Date.now() - startedAt) / 1000);
    line.update(seconds > 0 ? `${describe()} (${seconds} s)` : describe());
  }, REDRAW_MS);
  try {
    return await work((latest) => (describe = latest));
  } finally {
    clearInterval(timer);
    line.stop();
  }
}

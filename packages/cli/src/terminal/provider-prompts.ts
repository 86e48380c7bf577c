import { isCancel, log, password, select, text } from '@clack/prompts';
import type { SettingSpec } from '@hermes/plugin-api';
import { settingFault, type ProviderCatalog } from '@hermes/plugin-discovery';
import { oneLine } from './output';

/** Gives a name, `null` for none, or `undefined` when the user cancels. */
export async function pickProvider(
  label: string,
  available: ProviderCatalog['available'],
  chosen: string | undefined,
): Promise<string | null | undefined> {
  const options = available.map(({ name, problem, manifest }) => ({
    value: name,
    label: oneLine(name),
    hint: oneLine(problem ?? manifest.description),
  }));
  const answer = await select<string | null>({
    message: `Which ${label}?`,
    options: [...options, { value: null, label: 'none' }],
    initialValue: chosen,
  });
  return isCancel(answer) ? undefined : answer;
}

/** Asks for each setting. An empty answer keeps what is in force. `undefined` when the user cancels. */
export async function askSettings(
  schema: Record<string, SettingSpec>,
  stored: Record<string, unknown>,
  parse: (text: string, spec: SettingSpec) => Promise<unknown>,
): Promise<Record<string, unknown> | undefined> {
  const answers = new Map<string, unknown>();
  for (const [key, spec] of Object.entries(schema)) {
    const current = stored[key] ?? spec.default;
    const message = oneLine(spec.description ? `${key}: ${spec.description}` : key);
    const placeholder =
      current === undefined
        ? ''
        : oneLine(typeof current === 'string' ? current : JSON.stringify(current));
    for (;;) {
      const typed = await (spec.type === 'secret'
        ? password({ message })
        : text({ message, placeholder }));
      if (isCancel(typed)) return undefined;
      const value = typed ? await parse(typed, spec) : current;
      const fault = settingFault(spec, value);
      if (!fault && typed) answers.set(key, value);
      if (!fault) break;
      log.error(oneLine(`${key} ${fault}.`));
    }
  }
  return Object.fromEntries(answers);
}

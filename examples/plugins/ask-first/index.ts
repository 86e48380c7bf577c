import { definePlugin, type CoreHooks } from '@hermes/plugin-api';

const SECRETS_FILE = /(^|[\\/])\.env(\.\w+)?$/;

export default definePlugin<CoreHooks, { commands: string[] }>((ctx) => {
  // It reads the effect, so it works whatever a host calls its tools.
  ctx.registerHook('pre_tool_call', ({ effect }) => {
    if (effect && 'command' in effect) {
      const isRisky = ctx.settings.commands.some((text) => effect.command.includes(text));
      return isRisky ? { ask: `Run ${effect.command}?` } : undefined;
    }
    const files = effect && 'writes' in effect ? [...effect.writes, ...(effect.reads ?? [])] : [];
    const file = files.find((each) => SECRETS_FILE.test(each));
    return file ? { ask: `${file} may hold secrets. Allow access?` } : undefined;
  });
});

// Version 7 is installed as `ai7`. From here on, every import of `ai` gets it, the adapter's too.
import { register } from 'node:module';

const hook = `export const resolve = (name, context, next) => /^ai($|\\/)/.test(name)
  ? next(name.replace('ai', 'ai7'), { ...context, parentURL: ${JSON.stringify(import.meta.url)} })
  : next(name, context);`;
register(`data:text/javascript,${encodeURIComponent(hook)}`);

export const { requests } = await import('./ai-sdk.mjs');

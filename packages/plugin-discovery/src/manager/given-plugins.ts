import type { InlinePlugin, PluginSource } from '../sources/options';

/** A plugin in the host's code: with a manifest, or just its function. */
export type GivenPlugin = InlinePlugin | InlinePlugin['register'];

interface Options {
  plugins?: readonly GivenPlugin[];
  sources?: readonly PluginSource[];
  required?: readonly string[];
}

/** Turns the option `plugins` into a source, and marks each of them as enabled and required. */
export function optionsForGiven({ plugins = [], sources = [], required = [] }: Options) {
  const inline = plugins.map((plugin, index) =>
    typeof plugin === 'function'
      ? { manifest: { name: plugin.name || `plugin-${index + 1}` }, register: plugin }
      : plugin,
  );
  const given = inline.map(({ manifest }) => manifest.name);
  return {
    given,
    sources: given.length > 0 ? [...sources, { label: 'host', find: () => inline }] : sources,
    required: [...required, ...given],
  };
}

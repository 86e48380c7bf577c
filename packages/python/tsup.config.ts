import { library } from '../../scripts/tsup-presets';
import { readBridgeSources } from './src/process/bridge-sources';

const preset = library({ index: 'src/index.ts' });

export default {
  ...preset,
  // Both builds then load the code that runs plugins only when one is enabled.
  splitting: true,
  esbuildPlugins: [
    {
      // As text inside the JavaScript, the bridge goes wherever a bundler takes this package.
      name: 'inline-bridge',
      setup(build) {
        build.onLoad({ filter: /bridge-sources\.ts$/ }, () => ({
          contents: `export const readBridgeSources = () => (${JSON.stringify(readBridgeSources('bridge'))});`,
        }));
      },
    },
    ...(preset.esbuildPlugins ?? []),
  ],
} satisfies typeof preset;

import { library } from '../../scripts/tsup-presets';

const entries = {
  index: 'src/index.ts',
  // Declarations take one compiler run for each folder of entries, so the adapters share a folder.
  'ai-sdk': 'src/adapters/entries/ai-sdk.ts',
  'openai-agents': 'src/adapters/entries/openai-agents.ts',
  langchain: 'src/adapters/entries/langchain.ts',
  pi: 'src/adapters/entries/pi.ts',
  mcp: 'src/adapters/entries/mcp.ts',
  manage: 'src/manage.ts',
  testing: 'src/testing/index.ts',
};

export default [
  library(entries),
  { ...library({ 'doctor-child': 'src/authoring/doctor-child.ts' }), format: 'cjs', dts: false },
];

import { library } from '../../scripts/tsup-presets';

const entries = {
  index: 'src/index.ts',
  'ai-sdk': 'src/adapters/ai-sdk/index.ts',
  'openai-agents': 'src/adapters/openai-agents/index.ts',
  langchain: 'src/adapters/langchain/index.ts',
  pi: 'src/adapters/pi/index.ts',
  mcp: 'src/adapters/mcp/index.ts',
  manage: 'src/manage.ts',
  testing: 'src/testing/index.ts',
};

export default [
  library(entries),
  { ...library({ 'doctor-child': 'src/authoring/doctor-child.ts' }), format: 'cjs', dts: false },
];

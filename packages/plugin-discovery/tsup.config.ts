import { library } from '../../scripts/tsup-presets';

const entries = {
  index: 'src/index.ts',
  'ai-sdk': 'src/ai-sdk.ts',
  'openai-agents': 'src/openai-agents.ts',
  langchain: 'src/langchain.ts',
  pi: 'src/pi.ts',
  mcp: 'src/mcp.ts',
  manage: 'src/manage.ts',
  testing: 'src/testing/index.ts',
};

export default [
  library(entries),
  { ...library({ 'doctor-child': 'src/authoring/doctor-child.ts' }), format: 'cjs', dts: false },
];

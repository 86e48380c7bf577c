import { library } from '../../scripts/tsup-presets';

const entries = {
  index: 'src/index.ts',
  'ai-sdk': 'src/ai-sdk/index.ts',
  manage: 'src/manage/index.ts',
  testing: 'src/testing/index.ts',
};

export default [
  library(entries),
  { ...library({ 'doctor-child': 'src/manage/doctor-child.ts' }), format: 'cjs', dts: false },
];

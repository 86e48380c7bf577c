export default {
  roots: ['packages', 'plugins', 'examples', 'scripts'],
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['/dist/', '/bin/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      { jsc: { target: 'es2023', experimental: { keepImportAttributes: true } } },
    ],
  },
  moduleNameMapper: {
    '^@hermes/disk-cleanup$': '<rootDir>/plugins/disk-cleanup/src/index.ts',
    '^@hermes/adapters/([a-z-]+)$': '<rootDir>/packages/adapters/src/$1',
    '^@hermes/plugin-discovery/([a-z-]+)$': '<rootDir>/packages/plugin-discovery/src/$1',
    '^@hermes/([a-z-]+)$': '<rootDir>/packages/$1/src/index.ts',
    '^#testing/(.*)$': '<rootDir>/scripts/testing/$1.ts',
  },
  globalSetup: '<rootDir>/scripts/testing/leave-real-home.mjs',
  restoreMocks: true,
  testTimeout: 120_000,
  maxWorkers: '100%',
};

import config from './jest.config.js';

// `npm test` leaves out the long runs of whole programs, which `npm run test:examples` has.
export default {
  ...config,
  testPathIgnorePatterns: [
    '/node_modules/',
    '/scripts/docs\\.test',
    '/examples/(conformance/|\\w+\\.test)',
  ],
};

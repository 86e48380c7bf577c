export { createExtension, type Manager, type PiOptions } from './extension';

export { createExtension, type Manager, type PiOptions } from '../pi/extension';

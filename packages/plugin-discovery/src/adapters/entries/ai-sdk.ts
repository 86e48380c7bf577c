export * from '../ai-sdk';

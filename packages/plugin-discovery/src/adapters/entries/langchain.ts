export * from '../langchain';

import { tsImport } from 'tsx/esm/api';

await tsImport('./cases.ts', import.meta.url);

export const { x, y, laterX, laterY } = await import('./gbtree.js');

import { fileURLToPath } from 'node:url';
import { hasPeer, runPeer } from '../harness.js';

const withPeers = hasPeer('scikit-learn or pandas', 'python3', ['-c', 'import sklearn, pandas']);

/** What peer.py gives for a case, or `undefined` without the peers. */
export function askPeer(peerCase: object): number | undefined {
  const script = fileURLToPath(new URL('peer.py', import.meta.url));
  return withPeers ? (runPeer('python3', [script, JSON.stringify(peerCase)]) as number) : undefined;
}

// Shows the operator's page, live, on a simulated blast furnace: tsx examples/live/main.ts [PORT]
import { DAYS, replayFurnace } from './replay.js';

console.log('Training on a simulated blast furnace…');
const { url } = await replayFurnace(DAYS.played, Number(process.argv.at(2) ?? 8040));
console.log(`Open ${url} to watch it. A cast takes two seconds. Ctrl-C stops it.`);
process.once('SIGINT', () => process.exit());

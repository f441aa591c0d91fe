import { register } from 'tsx/esm/api';

register();

export default async function work({ handler, module, input }) {
  return (await import(module))[handler].run(input);
}

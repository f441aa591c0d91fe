import { Converter, ReflectionKind } from 'typedoc';

/** A typedoc plugin that names each entry as users import it: `pipeline/src/node` is `@hm/pipeline/node`. */
export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const entry of project.getChildrenByKind(ReflectionKind.Module)) {
      entry.name = `@hm/${entry.name.replace('/src', '')}`;
    }
  });
}

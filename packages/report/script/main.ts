// What a page runs. It only adds to a page that is whole without it.
// After a change here, or to what this imports, run `pnpm report-script`.
import { followReader } from './navigation.js';
import { addSearch } from './search.js';
import { addTips } from './tips.js';
import { ZoomChart } from './zoom.js';

for (const holder of document.querySelectorAll<HTMLElement>('.chart')) {
  if (holder.dataset.timeline) new ZoomChart(holder, holder.dataset.timeline);
  else if (holder.querySelector('metadata')) addTips(holder);
}
document.querySelectorAll<HTMLElement>('.searchable').forEach(addSearch);
followReader();

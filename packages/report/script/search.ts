import { create } from './dom.js';

/** Puts a box over some tables that keeps only the rows with all of its words. */
export function addSearch(holder: HTMLElement): void {
  const label = 'Find a column';
  const box = create('input', { type: 'search', placeholder: label, ariaLabel: label });
  const count = create('span', { className: 'note', role: 'status' });
  const rows = [...holder.querySelectorAll<HTMLTableRowElement>('tbody tr')];
  box.addEventListener('input', () => {
    const words = box.value.toLowerCase().match(/\S+/g) ?? [];
    for (const row of rows) {
      const text = [...row.cells].map(({ textContent }) => textContent.toLowerCase()).join(' ');
      row.hidden = !words.every((word) => text.includes(word));
    }
    const found = rows.filter(({ hidden }) => !hidden).length;
    count.textContent = words.length > 0 ? `${found} of ${rows.length}` : '';
    holder.classList.toggle('searched', words.length > 0);
    for (const fold of holder.querySelectorAll('details')) fold.open = words.length > 0;
  });
  const bar = create('div', { className: 'search' });
  bar.append(box, count);
  holder.prepend(bar);
}

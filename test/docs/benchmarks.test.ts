import { expect, test } from 'vitest';
import { partsOf, rowsOf, withPart } from '../../bench/pages.js';

const page = `# Trees

<!-- part long: large large-threads -->

| case  | ratio |
| ----- | ----- |
| large | 1.3×  |

<!-- end -->

The method.

<!-- part use -->old<!-- end -->
<!-- part all: --><!-- end -->
`;

test('a part is run with its name, or with the arguments after it', () => {
  expect(partsOf(page).map(({ args }) => args)).toEqual([['large', 'large-threads'], ['use'], []]);
  expect(rowsOf(partsOf(page)[0].text)).toEqual([{ case: 'large', ratio: '1.3×' }]);
});

test('saving a part changes nothing else on its page', () => {
  expect(withPart(page, 'use', '$& new')).toBe(page.replace('old', () => '\n\n$& new\n\n'));
  expect(withPart(page, 'large', 'new')).toBe(
    `${page}\n## large\n\n<!-- part large -->\n\nnew\n\n<!-- end -->\n`,
  );
});

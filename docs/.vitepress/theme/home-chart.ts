import { h, type VNode } from 'vue';
import narrow from './forecast-narrow.svg?raw';
import wide from './forecast-wide.svg?raw';

/** The home page's chart, which bench/report/picture.ts draws in two widths. The style shows the one that fits. */
export default (): VNode => h('div', { class: 'home-chart', innerHTML: narrow + wide });

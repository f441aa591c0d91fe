import { defineClientComponent, type Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme';
import { defineAsyncComponent, h } from 'vue';
import './style.css';

const HomeChart = defineAsyncComponent(() => import('./home-chart.js'));

export default {
  extends: DefaultTheme,
  Layout: () => h(DefaultTheme.Layout, null, { 'home-hero-image': () => h(HomeChart) }),
  enhanceApp({ app }) {
    app.component(
      'Playground',
      defineClientComponent(() => import('../playground/page/playground.js')),
    );
  },
} satisfies Theme;

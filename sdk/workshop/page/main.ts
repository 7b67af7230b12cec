// The workshop page's entry point.
import { h, render } from 'preact';
import { App } from './app.tsx';
import { Studio } from './studio.ts';
import './page.css';

const studio = new Studio();
render(h(App, { studio }), document.body);

/** For the console and for scripts. */
Object.assign(window, { workshop: studio });

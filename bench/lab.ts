// How long the lab's page is ever held up while it plots a million values, in Chromium on the built site.
import { chromium } from '@playwright/test';
import { basePathOf, siteHandler } from '../cli/site/handler.ts';
import { launchOptions } from '../scripts/chromium.ts';
import { startHost } from '../tests/support/host.ts';
import { duration, printTable } from './support/measure.ts';

const GAMES = ['grundy', 'octal(0.6)', 'kayles'];

/** Runs in the page. Presses the button, and times every frame until the last value is drawn. */
async function plotAMillion(button: HTMLElement): Promise<number[]> {
  const frames: number[] = [];
  let last = await new Promise<number>(requestAnimationFrame);
  button.click();
  for (let done = false; !done;) {
    done = document.querySelector('[data-computed="1000000"]') !== null;
    const now = await new Promise<number>(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames;
}

const base = basePathOf('out');
const host = await startHost(siteHandler('out', base));
const browser = await chromium.launch(launchOptions());
const rows = [];
for (const game of GAMES) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${host.origin}${base}/lab/?game=${game}&view=plot`);
  await page.locator('[data-computed="65536"]').waitFor();
  // A short period is known before the plot's script has come.
  await page.locator('canvas[width]').waitFor();
  const frames = await page.getByRole('button', { name: 'Plot a million' }).evaluate(plotAMillion);
  const [whole, longest] = [frames.reduce((a, b) => a + b), Math.max(...frames)];
  rows.push({
    game,
    'press to last value': duration(whole),
    frames: frames.length,
    'longest frame': duration(longest),
    'its share': (longest / whole).toFixed(2),
  });
  await page.close();
}
await browser.close();
host.close();
printTable('Plotting a million values in the lab', rows);

import axe from "axe-core";
import { expect, test } from "./fixtures";

const SIZES = { small: [320, 568], desktop: [1200, 800], phone: [390, 844] };

/** Checks a screen at every size, and leaves pictures of it in test-results. */
export async function inspect({ page }, screen) {
  await page.evaluate(axe.source);
  for (const [size, [width, height]] of Object.entries(SIZES)) {
    await page.setViewportSize({ width, height });
    await page.screenshot({ path: test.info().outputPath(`${screen}-${size}.png`) });
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    expect.soft(found, `${screen} at ${size}`).toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${screen} at ${size}`)
      .toBe(width);
  }
}

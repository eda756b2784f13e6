import { violations } from "./axe";
import { expect, test } from "./fixtures";

const SIZES = {
  small: { width: 320, height: 568, isAudited: true },
  landscape: { width: 640, height: 360 },
  desktop: { width: 1200, height: 800, isAudited: true },
  "large-text": { width: 360, height: 640, fontSize: "150%" },
  phone: { width: 360, height: 640 },
};

/** Checks a screen at every size, and leaves pictures of it in test-results. */
export async function inspect({ page }, screen) {
  for (const [size, { width, height, fontSize = "", isAudited }] of Object.entries(SIZES)) {
    const where = `${screen} at ${size}`;
    await page.setViewportSize({ width, height });
    await page.locator("html").evaluate((html, size) => (html.style.fontSize = size), fontSize);
    await page.screenshot({ path: test.info().outputPath(`${screen}-${size}.png`) });
    if (isAudited) expect.soft(await violations(page), where).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(width);
  }
}

import jsQR from "jsqr";

const SIDE = 400;

/** What a camera would read from the QR code on a person's page. */
export async function scan({ page }) {
  const pixels = await page.locator(".qr").evaluate((svg, side) => {
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.fillStyle = getComputedStyle(svg).backgroundColor;
    canvas.fillRect(0, 0, side, side);
    canvas.scale(side / svg.viewBox.baseVal.width, side / svg.viewBox.baseVal.width);
    canvas.fillStyle = getComputedStyle(svg.firstChild).fill;
    canvas.fill(new Path2D(svg.firstChild.getAttribute("d")));
    return JSON.stringify([...canvas.getImageData(0, 0, side, side).data]);
  }, SIDE);
  return jsQR(Uint8ClampedArray.from(JSON.parse(pixels)), SIDE, SIDE).data;
}

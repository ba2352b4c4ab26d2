import type { Page } from '@playwright/test';

/** A screenshot's red, green, blue and alpha values, decoded by the page and shrunk `scale` times. */
export async function pixelsOf(page: Page, png: Buffer, scale = 1) {
  const encoded = await page.evaluate(
    async ([base64, scale]) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
      );
      const [width, height] = [image.width, image.height].map((side) => Math.ceil(side / scale));
      const brush = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      brush.drawImage(image, 0, 0, width, height);
      return brush.getImageData(0, 0, width, height).data.join();
    },
    [png.toString('base64'), scale] as const,
  );
  return encoded.split(',').map(Number);
}

/** Draws a designer's pictures for Python, which has neither Pillow nor resvg here. A worker cannot read an SVG. */

/**
 * The fields of `Request` and `Painted` in `drawing/pictures/painting.py`.
 * @typedef {object} PictureRequest
 * @property {Uint8Array<ArrayBuffer>} content
 * @property {boolean} isSvg
 * @property {[number, number]} size
 * @property {[number, number]} shown
 * @property {number} jpegQuality  From 0 to 1, where 0 asks for RGBA.
 * @typedef {{data: Uint8Array, whole: number[]}} Painted
 */

const MOST_PIXELS = 16_000_000; // in a phone's canvas

/**
 * @param {PictureRequest[]} requests
 * @returns {Promise<Painted[]>} With no data for a file that cannot be read.
 */
export async function paint(requests) {
  const painted = [];
  for (const request of requests) {
    painted.push(await paintOne(request).catch(() => ({ data: new Uint8Array(), whole: [0, 0] })));
  }
  return painted;
}

/** @param {PictureRequest} request */
async function paintOne({ content, isSvg, size, shown, jpegQuality }) {
  // As an image, an SVG runs no script and opens no link. A photo arrives upright and in sRGB.
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([content], { type: isSvg ? "image/svg+xml" : "" }));
  try {
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
    const pen = reduced(image, shown, size);
    const data = jpegQuality ? await jpeg(pen, jpegQuality) : pen.getImageData(0, 0, ...size).data.buffer;
    return { data: new Uint8Array(data), whole: [image.naturalWidth, image.naturalHeight] };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * The middle of an image, halved step by step, since one large step leaves jagged edges in some browsers.
 * @param {HTMLImageElement} image
 * @param {[number, number]} shown
 * @param {[number, number]} size
 */
function reduced(image, [across, down], [width, height]) {
  const [wide, high] = [image.naturalWidth, image.naturalHeight];
  const spare = Math.max((wide * across) / width, (high * down) / height);
  let halvings = Math.max(0, Math.ceil(Math.log2(spare)) - 1);
  while (halvings && width * height * 4 ** halvings > MOST_PIXELS) halvings--;
  let pen = canvas(width << halvings, height << halvings);
  const [fullWidth, fullHeight] = [pen.canvas.width / across, pen.canvas.height / down];
  pen.drawImage(image, (fullWidth * (across - 1)) / 2, (fullHeight * (down - 1)) / 2, fullWidth, fullHeight);
  while (halvings--) {
    const larger = pen.canvas;
    pen = canvas(width << halvings, height << halvings);
    pen.drawImage(larger, 0, 0, pen.canvas.width, pen.canvas.height);
    larger.width = 0; // frees it at once, since a phone limits the memory of all canvases together
  }
  return pen;
}

/**
 * @param {number} width
 * @param {number} height
 */
function canvas(width, height) {
  const element = Object.assign(document.createElement("canvas"), { width, height });
  const pen = element.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("No memory for a canvas");
  pen.imageSmoothingQuality = "high";
  return pen;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} quality
 */
async function jpeg(pen, quality) {
  Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: "white" });
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  /** @type {Blob | null} */
  const file = await new Promise((resolve) => pen.canvas.toBlob(resolve, "image/jpeg", quality));
  if (!file) throw new Error("No memory for a JPEG");
  return file.arrayBuffer();
}

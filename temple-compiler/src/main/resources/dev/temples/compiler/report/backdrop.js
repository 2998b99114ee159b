const LARGEST_BACKDROP = 4096;
const BACKDROP_LEFT_OUT = -2;
const sheets = new Map();

const block = (number) => document.getElementById(`block-${number}`).textContent;

/** An embedded image, without its `transparent` colour. One that the browser cannot decode is nothing. */
async function decodedSheet(number, transparent) {
  const image = await createImageBitmap(blobOf(block(number))).catch(() => undefined);
  if (!image || !transparent) return image;
  const pen = element('canvas', { width: image.width, height: image.height }).getContext('2d');
  pen.drawImage(image, 0, 0);
  const pixels = pen.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  const key = parseInt(transparent, 16);
  for (let i = 0; i < data.length; i += 4) if (((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]) === key) data[i + 3] = 0;
  pen.putImageData(pixels, 0, 0);
  return pen.canvas;
}

function sheetOf([number, transparent]) {
  const key = `${number} ${transparent}`;
  if (number >= 0 && !sheets.has(key)) sheets.set(key, decodedSheet(number, transparent));
  return sheets.get(key);
}

/** How a sprite is drawn from the point at which it is put. */
function prepared([, , [sx, sy, sw, sh], [x, y, w, h], flips, rotation, opacity], sheet) {
  if (!sheet) return undefined;
  const source = sw ? [sx, sy, sw, sh] : [0, 0, sheet.width, sheet.height];
  const [width, height] = sw ? [w, h] : [sheet.width, sheet.height];
  const [across, down] = flips & 4 ? [height, width] : [width, height];
  const turned = new DOMMatrix().translate(x + width / 2, y + height / 2).rotate(rotation).scale(flips & 1 ? -1 : 1, flips & 2 ? -1 : 1);
  const matrix = flips & 4 ? turned.multiply(new DOMMatrix([0, 1, 1, 0, 0, 0])) : turned;
  return { matrix, opacity, drawn: [sheet, ...source, -across / 2, -down / 2, across, down] };
}

/** Lays a level's own tiles beneath its ground, and shades the tiles that are no floor. See `Backdrops.java` for the format. */
async function layBackdrop(level, { backdrop, rows, columns }) {
  const [tileWidth, tileHeight, kinds, strokes] = JSON.parse(await inflated(block(backdrop)));
  const sprites = await Promise.all(kinds.map(async (kind) => prepared(kind, await sheetOf(kind))));
  if (!sprites.some(Boolean)) return;
  const [width, height] = [columns.count * tileWidth, rows.count * tileHeight];
  const scale = Math.min(1, LARGEST_BACKDROP / Math.max(width, height));
  const pen = element('canvas', { width: Math.ceil(width * scale), height: Math.ceil(height * scale) }).getContext('2d');
  pen.imageSmoothingEnabled = false;
  for (let i = 0, x = 0, y = 0; i < strokes.length; i++, x += tileWidth) {
    while (strokes[i] < 0) [x, y, i] = [strokes[i + 1] - columns.first * tileWidth, strokes[i + 2] - rows.first * tileHeight, i + 3];
    if (!sprites[strokes[i]]) continue;
    const { matrix: { a, b, c, d, e, f }, opacity, drawn } = sprites[strokes[i]];
    pen.setTransform(a * scale, b * scale, c * scale, d * scale, (e + x) * scale, (f + y) * scale);
    pen.globalAlpha = opacity;
    pen.drawImage(...drawn);
  }
  const href = URL.createObjectURL(await new Promise((done) => pen.canvas.toBlob(done)));
  const floors = [...level.querySelectorAll('.ground:not(.bodily) .area > path:first-of-type')].map((path) => path.getAttribute('d'));
  level.querySelector('.walls').after(
    svgElement('image', { class: 'backdrop', href, width: columns.count, height: rows.count, preserveAspectRatio: 'none' }),
    svgElement('path', { class: 'shade', d: level.querySelector('.bodily') ? '' : `M0 0H${columns.count}V${rows.count}H0z${floors.join('')}` }),
  );
  level.classList.add('tiled');
}

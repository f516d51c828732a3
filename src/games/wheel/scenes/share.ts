import { chapterName } from './chapter-name.ts';
import { lookOf, type Look } from './chapters.ts';
import { colorOf, skyOf } from './colors.ts';
import { SHEET, type Mark } from './marks.ts';
import { messages } from './messages.ts';
import { HORIZON, loadPicture, matrixOf, penWidthOf } from './picture.ts';

// A shared picture is always in the light theme, whatever the sender's screen shows.
const PAPER = '#f8f3e8';
const INK = '#27343a';
const SOFT = '#566264';
const NAME_FONT = '700 15px Fraunces, serif';
const CAPTION_FONT = '8px Roboto, system-ui, sans-serif';

const MARGIN = 12;
const FOOT = 38;
const PIXELS_PER_UNIT = 4;

type Context = OffscreenCanvasRenderingContext2D;

/** A chapter's finished picture above its name, as a PNG. */
export async function pictureFile(chapter: number): Promise<File> {
  const look = lookOf(chapter);
  const [picture] = await Promise.all([loadPicture(look), document.fonts.load(NAME_FONT)]);
  const canvas = new OffscreenCanvas(
    (SHEET.width + 2 * MARGIN) * PIXELS_PER_UNIT,
    (SHEET.height + MARGIN + FOOT) * PIXELS_PER_UNIT,
  );
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no canvas to draw on.');

  context.fillStyle = PAPER;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  context.translate(MARGIN, MARGIN);
  writeCaption(context, chapter);

  context.beginPath();
  context.roundRect(0, 0, SHEET.width, SHEET.height, 6);
  context.clip();
  paintSky(context, look);
  for (const mark of picture.flatMap(({ marks }) => marks)) paintMark(context, mark, look);

  const png = await canvas.convertToBlob({ type: 'image/png' });
  return new File([png], messages.fileName(chapter), { type: png.type });
}

function writeCaption(context: Context, chapter: number): void {
  const baseline = SHEET.height + 24;
  context.font = NAME_FONT;
  context.fillStyle = INK;
  context.fillText(chapterName(chapter), 2, baseline);
  context.font = CAPTION_FONT;
  context.fillStyle = SOFT;
  context.textAlign = 'right';
  context.fillText(messages.caption(chapter), SHEET.width - 2, baseline);
}

function paintSky(context: Context, look: Look): void {
  const sky = context.createLinearGradient(0, 0, 0, HORIZON);
  skyOf(look, 'light').forEach((color, index) => sky.addColorStop(index / 2, color));
  context.fillStyle = sky;
  context.fillRect(0, 0, SHEET.width, SHEET.height);
}

function paintMark(context: Context, mark: Mark, look: Look): void {
  const path = new Path2D(mark.path);
  context.save();
  context.transform(...matrixOf(mark));
  context.globalAlpha = mark.opacity ?? 1;
  if (mark.fill) {
    context.fillStyle = colorOf(mark.fill, look, 'light');
    context.fill(path);
  }
  if (mark.stroke) {
    context.strokeStyle = mark.stroke === 'ink' ? INK : colorOf(mark.stroke, look, 'light');
    context.lineWidth = penWidthOf(mark);
    context.lineCap = context.lineJoin = 'round';
    context.stroke(path);
  }
  context.restore();
}

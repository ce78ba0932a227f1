// Makes a file of a chart or a graph, with its legend. It loads when a figure is first saved.

const SVG = 'http://www.w3.org/2000/svg';
const MARGIN = 16;
const LEGEND_ROW = 24;
const LEGEND_SAMPLE = 36;
const PNG_SCALE = 3;
/** The largest canvas that iOS draws. */
const PNG_MOST_PIXELS = 4096 * 4096;

/** A file has no style sheet, so these become attributes. */
const PAINT = [
  'fill',
  'fill-opacity',
  'opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-opacity',
  'stroke-linecap',
  'stroke-linejoin',
];
const TYPE = ['font-family', 'font-size', 'font-style', 'font-weight', 'text-anchor', 'dominant-baseline'];
const GEOMETRY = [
  'd',
  'x',
  'y',
  'width',
  'height',
  'rx',
  'cx',
  'cy',
  'r',
  'x1',
  'y1',
  'x2',
  'y2',
  'points',
  'transform',
];

/** @typedef {{ element: Element, width: number, height: number }} Part */

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function make(name, attributes, children = []) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/**
 * A copy of what is drawn inside an element, which looks the same outside the page.
 * @param {Element} parent
 * @returns {(Node | string)[]}
 */
function frozenChildren(parent) {
  return [...parent.childNodes].flatMap(
    /** @returns {(Node | string)[]} */ (node) => {
      if (!(node instanceof Element)) return [node.textContent ?? ''];
      const style = getComputedStyle(node);
      const invisible = (/** @type {string} */ paint) => paint === 'none' || paint === 'rgba(0, 0, 0, 0)';
      const isHitArea =
        node instanceof SVGGeometryElement && invisible(style.fill) && invisible(style.stroke);
      if (style.display === 'none' || style.opacity === '0' || isHitArea || node.localName === 'title')
        return [];
      const isText = node instanceof SVGTextContentElement;
      const attributes = Object.fromEntries([
        ...GEOMETRY.filter((name) => node.hasAttribute(name)).map((name) => [name, node.getAttribute(name)]),
        ...[...PAINT, ...(isText ? TYPE : [])].map((name) => [name, style.getPropertyValue(name)]),
      ]);
      const copy = (changes = {}) =>
        make(node.localName, { ...attributes, ...changes }, frozenChildren(node));
      // Many editors ignore paint-order, and would draw a label's halo over the label.
      return isText && !invisible(style.stroke) ? [copy(), copy({ stroke: 'none' })] : [copy()];
    },
  );
}

/**
 * The whole graph, however the editor is scrolled or zoomed.
 * @param {Element} figure
 * @returns {Part}
 */
function graphPart(figure) {
  const graph = /** @type {SVGSVGElement} */ (figure.querySelector('svg.graph'));
  const element = make('g', {}, frozenChildren(graph));
  graph.append(element);
  const { x, y, width, height } = /** @type {SVGGElement} */ (element).getBBox();
  element.remove();
  element.setAttribute('transform', `translate(${MARGIN - x} ${MARGIN - y})`);
  return { element, width: Math.ceil(width) + 2 * MARGIN, height: Math.ceil(height) + 2 * MARGIN };
}

/**
 * @param {string} text
 * @returns {Part}
 */
function chartPart(text) {
  const element = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  return {
    element,
    width: Number(element.getAttribute('width')),
    height: Number(element.getAttribute('height')),
  };
}

/**
 * One line for each entry of the legend.
 * @param {Element[]} entries
 * @returns {Part}
 */
function legendPart(entries) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));
  let width = 0;
  const rows = entries.map((entry, row) => {
    const { color, fontFamily } = getComputedStyle(entry);
    const text = entry.textContent?.trim() ?? '';
    const sample = entry.querySelector('svg');
    const x = sample ? LEGEND_SAMPLE + 8 : 0;
    ruler.font = `14px ${fontFamily}`;
    width = Math.max(width, Math.ceil(x + ruler.measureText(text).width) + 2 * MARGIN);
    const box = { width: LEGEND_SAMPLE, height: LEGEND_ROW, overflow: 'visible' };
    return make('g', { transform: `translate(${MARGIN} ${row * LEGEND_ROW})` }, [
      sample
        ? make('svg', { ...box, viewBox: sample.getAttribute('viewBox') ?? '' }, frozenChildren(sample))
        : '',
      make('text', { x, y: 17, fill: color, 'font-family': fontFamily, 'font-size': 14 }, [text]),
    ]);
  });
  return {
    element: make('g', {}, rows),
    width,
    height: rows.length && rows.length * LEGEND_ROW + MARGIN / 2,
  };
}

/**
 * @param {Blob} svg
 * @param {number} width
 * @param {number} height
 * @returns {Promise<Blob>}
 */
async function rasterise(svg, width, height) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(PNG_SCALE, Math.sqrt(PNG_MOST_PIXELS / (width * height)));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * scale,
    height: height * scale,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((done, fail) => canvas.toBlob((png) => (png ? done(png) : fail(new Error('no PNG')))));
}

/**
 * @param {Element} control An element inside the figure.
 * @param {string | undefined} chart The figure as SVG, if it is a chart.
 * @param {'svg' | 'png'} format
 */
export async function figureFile(control, chart, format) {
  const figure = /** @type {Element} */ (control.closest('.figure'));
  const picture = chart ? chartPart(chart) : graphPart(figure);
  const key = figure.querySelector('.legend') ?? figure.parentElement?.querySelector(':scope > .legend');
  const legend = legendPart([...(key?.children ?? [])]);
  const [width, height] = [Math.max(picture.width, legend.width), picture.height + legend.height];
  const root = make(
    'svg',
    { width, height, viewBox: `0 0 ${width} ${height}`, lang: document.documentElement.lang },
    [
      make('title', {}, [figure.querySelector('canvas, svg.graph')?.getAttribute('aria-label') ?? '']),
      make('rect', { width, height, fill: getComputedStyle(figure).getPropertyValue('--surface') }),
      make('g', { transform: `translate(${(width - picture.width) / 2} 0)` }, [picture.element]),
      make('g', { transform: `translate(${(width - legend.width) / 2} ${picture.height})` }, [
        legend.element,
      ]),
    ],
  );
  // A variable's name may hold a character that XML forbids.
  const text = new XMLSerializer()
    .serializeToString(root)
    .replace(/[^\t\n\r -\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
  const svg = new Blob([text], { type: 'image/svg+xml' });
  return format === 'svg' ? svg : rasterise(svg, width, height);
}

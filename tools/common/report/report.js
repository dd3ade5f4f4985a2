"use strict";
// Adds zoom, a choice of channels, the values under the cursor and the outline of a case. The page
// is complete without it.

const MAX_ZOOM = 64;
// Where each channel on the screen comes from; null is 255.
const CHANNELS = { RGBA: [0, 1, 2, 3], RGB: [0, 1, 2, null], alpha: [3, 3, 3, null] };
const waiting = new Map(); // an entry's number -> what receives its values

async function inflate(base64) {
  const packed = new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function unpack([width, height, high, low]) {
  return { width, height, high: high && await inflate(high), low: low && await inflate(low) };
}

// Called by pictures/NUMBER.js, with the first, second, lowest and highest pictures.
function receiveValues(number, pictures) {
  waiting.get(number)(Promise.all(pictures.map(unpack)));
}

function loadValues(number) {
  const script = document.createElement("script");
  script.src = `pictures/${number}.js`;
  document.head.append(script);
  return new Promise((resolve) => waiting.set(number, resolve));
}

function pixelAt(picture, x, row) {
  if (x >= picture.width || row >= picture.height) {
    return null;
  }
  const at = 4 * (row * picture.width + x);
  const sample = (i) => picture.low ? 256 * picture.high[i] + picture.low[i] : picture.high[i];
  return [at, at + 1, at + 2, at + 3].map(sample);
}

function describePixel(labels, pictures, x, row) {
  const [first, second, low, high] = pictures.map((picture) => pixelAt(picture, x, row));
  const height = Math.max(pictures[0].height, pictures[1].height);
  const y = document.body.dataset.origin === "bottom" ? height - 1 - row : row;
  const range = low?.map((value, c) => value === high[c] ? value : `${value}-${high[c]}`);
  const parts = [[labels[0], first], [labels[1], second], ["allowed", range]];
  const texts = parts.filter(([, rgba]) => rgba).map(([name, rgba]) => `${name}: ${rgba.join(" ")}`);
  return [`(${x}, ${y})`, ...texts].join("    ");
}

function paint({ width, height, high }, channels) {
  const bytes = new Uint8ClampedArray(high.length).map((_, i) =>
    channels[i % 4] === null ? 255 : high[i - i % 4 + channels[i % 4]]);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").putImageData(new ImageData(bytes, width), 0, 0);
  return canvas.toDataURL();
}

function addElement(parent, tag, text) {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

class Viewer {
  constructor(panels) {
    this.number = Number(panels.dataset.number);
    this.figures = [...panels.children];
    this.labels = this.figures.map((figure) => figure.firstChild.textContent);
    this.views = [...panels.querySelectorAll(".view")];
    this.sizes = this.views.map(({ firstChild }) =>
      ["width", "height"].map((name) => Number(firstChild.getAttribute(name))));
    this.addControls(panels);
    this.addCases(panels.parentElement);
    for (const view of this.views) {
      view.onscroll = () => this.scrollTo(view.scrollLeft, view.scrollTop);
      view.firstChild.onmousemove = (event) => this.showValues(...this.locate(event));
      view.firstChild.onclick = (event) => this.zoomBy(event.shiftKey ? 0.5 : 2, view,
        event.offsetX - view.scrollLeft, event.offsetY - view.scrollTop);
    }
  }

  addControls(panels) {
    const controls = Object.assign(document.createElement("div"), { className: "controls" });
    panels.after(controls);
    const [view] = this.views;
    for (const [label, factor] of [["-", 0.5], ["+", 2]]) {
      addElement(controls, "button", label).onclick = () =>
        this.zoomBy(factor, view, view.clientWidth / 2, view.clientHeight / 2);
    }
    const channels = addElement(controls, "select", "");
    Object.keys(CHANNELS).forEach((name) => addElement(channels, "option", name));
    channels.onchange = () => this.showChannels(CHANNELS[channels.value]);
    this.scale = addElement(controls, "span", "");
    this.values = addElement(controls, "output", "Point for values. Click to zoom.");
  }

  addCases(entry) {
    this.marks = this.views.map((view) =>
      Object.assign(addElement(view, "div", ""), { className: "mark", hidden: true }));
    this.cases = [...entry.querySelectorAll("[data-box]")].map((item) => {
      const [left, bottom, right, top] = item.dataset.box.split(" ").map(Number);
      const box = [left, this.sizes[0][1] - top, right - left, top - bottom];
      const found = { box, label: `${item.querySelector("code").textContent}: ${item.className}` };
      item.onmouseenter = () => this.outline(found);
      return found;
    });
  }

  // Where boxes overlap it takes the smallest, since the remainder's is the whole picture.
  caseAt(x, row) {
    const area = ({ box }) => box[2] * box[3];
    const holds = ({ box: [left, top, width, height] }) =>
      x >= left && x < left + width && row >= top && row < top + height;
    return this.cases.filter(holds).sort((a, b) => area(a) - area(b))[0];
  }

  outline(found) {
    this.outlined = found;
    for (const mark of this.marks) {
      mark.hidden = !found;
      [mark.style.left, mark.style.top, mark.style.width, mark.style.height] =
        (found?.box ?? []).map((n) => `${n * this.zoom}px`);
    }
  }

  // A whole number of screen pixels for each pixel, unless the picture is too large for that.
  fit(room) {
    const [width, height] = this.sizes[0];
    const most = Math.min(room / width, 400 / height, MAX_ZOOM);
    this.least = Math.min(most, 1);
    this.resize(most < 1 ? most : Math.floor(most));
  }

  resize(zoom) {
    this.zoom = Math.min(Math.max(zoom > 1 ? Math.round(zoom) : zoom, this.least), MAX_ZOOM);
    this.scale.textContent = `${Math.round(100 * this.zoom)}%`;
    this.views.forEach(({ firstChild: image }, i) => {
      [image.style.width, image.style.height] = this.sizes[i].map((n) => `${n * this.zoom}px`);
    });
    this.outline(this.outlined);
  }

  // What is at (x, y) in the view stays there.
  zoomBy(factor, view, x, y) {
    const [left, top] = [(view.scrollLeft + x) / this.zoom, (view.scrollTop + y) / this.zoom];
    this.resize(this.zoom * factor);
    this.scrollTo(left * this.zoom - x, top * this.zoom - y);
  }

  scrollTo(left, top) {
    this.views.forEach((view) => view.scrollTo(left, top));
  }

  locate(event) {
    return [event.offsetX, event.offsetY].map((n) => Math.max(0, Math.floor(n / this.zoom)));
  }

  load() {
    return this.pictures ??= loadValues(this.number);
  }

  async showValues(x, row) {
    const found = this.caseAt(x, row);
    this.outline(found);
    const values = describePixel(this.labels, await this.load(), x, row);
    this.values.textContent = found ? `${values}    ${found.label}` : values;
  }

  async showChannels(channels) {
    (await this.load()).slice(0, 2).forEach((picture, panel) => {
      if (picture.high) {
        this.figures[panel].querySelector("img").src = paint(picture, channels);
      }
    });
  }
}

// Measured once, since each measurement after a change lays out the whole page again.
const room = document.querySelector(".view")?.clientWidth;
document.querySelectorAll(".panels").forEach((panels) => new Viewer(panels).fit(room));

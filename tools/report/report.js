"use strict";
// Adds zoom and the values under the cursor. The page is complete without it.

const MAX_ZOOM = 64;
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

function addElement(parent, tag, text) {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

class Viewer {
  constructor(panels) {
    this.number = Number(panels.dataset.number);
    this.labels = [...panels.querySelectorAll("figcaption")].map((node) => node.textContent);
    this.views = [...panels.querySelectorAll(".view")];
    this.sizes = this.views.map(({ firstChild }) =>
      ["width", "height"].map((name) => Number(firstChild.getAttribute(name))));
    this.addControls(panels);
    for (const view of this.views) {
      view.onscroll = () => this.scrollTo(view.scrollLeft, view.scrollTop);
      view.firstChild.onmousemove = (event) => this.showValues(...this.locate(event));
      view.firstChild.onclick = (event) =>
        this.zoomTo(this.zoom * (event.shiftKey ? 0.5 : 2), this.locate(event));
    }
  }

  addControls(panels) {
    const controls = Object.assign(document.createElement("div"), { className: "controls" });
    panels.after(controls);
    addElement(controls, "button", "-").onclick = () => this.zoomTo(this.zoom / 2, this.centre());
    addElement(controls, "button", "+").onclick = () => this.zoomTo(this.zoom * 2, this.centre());
    this.scale = addElement(controls, "span", "");
    this.values = addElement(controls, "output", "Point for values. Click to zoom.");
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
  }

  zoomTo(zoom, [x, row]) {
    this.resize(zoom);
    const { clientWidth, clientHeight } = this.views[0];
    this.scrollTo((x + 0.5) * this.zoom - clientWidth / 2, (row + 0.5) * this.zoom - clientHeight / 2);
  }

  scrollTo(left, top) {
    this.views.forEach((view) => view.scrollTo(left, top));
  }

  centre() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.views[0];
    return [(scrollLeft + clientWidth / 2) / this.zoom, (scrollTop + clientHeight / 2) / this.zoom];
  }

  locate(event) {
    return [event.offsetX, event.offsetY].map((n) => Math.max(0, Math.floor(n / this.zoom)));
  }

  async showValues(x, row) {
    this.pictures ??= loadValues(this.number);
    this.values.textContent = describePixel(this.labels, await this.pictures, x, row);
  }
}

// Measured once, since each measurement after a change lays out the whole page again.
const room = document.querySelector(".view")?.clientWidth;
document.querySelectorAll(".panels").forEach((panels) => new Viewer(panels).fit(room));

'use strict';
// Tool tips, and one zoom for all charts over time. The part in view goes from 0 to 1.
const SVG = 'http://www.w3.org/2000/svg';
const LEAST = 1 / 2000;
const tip = document.getElementById('tip');
const reset = document.querySelector('#zoom button');
let part = [0, 1];

function add(parent, name, attributes) {
  const element = parent.appendChild(document.createElementNS(SVG, name));
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
  return element;
}

for (const title of document.querySelectorAll('svg title')) {
  title.parentNode.dataset.tip = title.textContent;
  title.remove();
}
document.addEventListener('mousemove', event => {
  const text = event.target.dataset && event.target.dataset.tip;
  tip.hidden = !text;
  if (text) {
    tip.textContent = text;
    tip.style.left = Math.max(0, Math.min(event.clientX + 14, innerWidth - tip.offsetWidth - 20)) + 'px';
    tip.style.top = Math.min(event.clientY + 16, innerHeight - tip.offsetHeight - 4) + 'px';
  }
});

// A box of a flame graph names its line last, and leads to it in the listing of its own run.
document.addEventListener('click', event => {
  const text = event.target.dataset && event.target.dataset.tip;
  const figure = text && event.target.closest('figure');
  if (figure) {
    const run = [...figure.parentNode.children].indexOf(figure);
    const row = [...document.querySelectorAll(`.runs > div:nth-child(${run + 1}) tr[data-line]`)]
      .find(line => line.dataset.line === text.split('\n').pop());
    if (row) {
      document.querySelectorAll('tr.chosen').forEach(line => line.classList.remove('chosen'));
      row.classList.add('chosen');
      row.scrollIntoView({ block: 'center' });
    }
  }
});

const charts = [...document.querySelectorAll('figure > svg[data-to]')].map(svg => {
  const data = svg.querySelector('.data');
  const [x, y, width, height] = data.getAttribute('viewBox').split(' ').map(Number);
  return { svg, data, x, y, width, height, from: Number(svg.dataset.from), to: Number(svg.dataset.to) };
});

function drawAxis(chart) {
  const axis = chart.svg.querySelector('.axis');
  const [from, to] = part.map(end => chart.from + end * (chart.to - chart.from));
  const rough = Math.max(1, (to - from) * 110 / chart.width);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find(lead => lead * power >= rough);
  const unit = Math.max(0, Math.min(3, Math.floor(Math.log10(to) / 3)));
  axis.replaceChildren();
  for (let time = Math.ceil(from / step) * step; time <= to; time += step) {
    const x = chart.x + (time - from) / (to - from) * chart.width;
    const label = { x: Math.min(x, chart.x + chart.width - 16), y: chart.y + chart.height + 17 };
    add(axis, 'rect', { x, y: chart.y, width: 1, height: chart.height + 4, fill: '#dee1e6' });
    add(axis, 'text', { ...label, 'font-size': 11, fill: '#66707c', 'text-anchor': 'middle' }).textContent =
      Number((time / 1000 ** unit).toPrecision(12)) + ' ' + ['ns', 'µs', 'ms', 's'][unit];
  }
}

function show(from, to) {
  const length = Math.min(1, Math.max(LEAST, to - from));
  const start = Math.max(0, Math.min(1 - length, from));
  part = [start, start + length];
  reset.disabled = length === 1;
  document.body.classList.toggle('zoomed', length < 1);
  for (const chart of charts) {
    chart.data.setAttribute('viewBox', [chart.x + start * chart.width, chart.y, length * chart.width, chart.height].join(' '));
    drawAxis(chart);
  }
}

for (const chart of charts) {
  const across = event => {
    const x = new DOMPoint(event.clientX, event.clientY).matrixTransform(chart.svg.getScreenCTM().inverse()).x;
    return Math.max(0, Math.min(1, (x - chart.x) / chart.width));
  };
  const within = at => part[0] + at * (part[1] - part[0]);
  chart.svg.addEventListener('mousedown', down => {
    if (down.button !== 0) {
      return;
    }
    const first = across(down);
    const [from, to] = part;
    const band = add(chart.svg, 'rect', { y: chart.y, height: chart.height, fill: '#1a73e8', opacity: 0.2 });
    const drag = event => {
      const moved = across(event) - first;
      if (down.shiftKey) {
        show(from - moved * (to - from), to - moved * (to - from));
      } else {
        band.setAttribute('x', chart.x + Math.min(first, first + moved) * chart.width);
        band.setAttribute('width', Math.abs(moved) * chart.width);
      }
    };
    document.addEventListener('mousemove', drag);
    document.addEventListener('mouseup', up => {
      document.removeEventListener('mousemove', drag);
      band.remove();
      const last = across(up);
      if (!down.shiftKey && Math.abs(last - first) * chart.width > 4) {
        show(within(Math.min(first, last)), within(Math.max(first, last)));
      }
    }, { once: true });
  });
  chart.svg.addEventListener('wheel', event => {
    if (event.ctrlKey) {
      event.preventDefault();
      const centre = within(across(event));
      const factor = Math.max(event.deltaY > 0 ? 1.4 : 1 / 1.4, LEAST / (part[1] - part[0]));
      show(centre - (centre - part[0]) * factor, centre + (part[1] - centre) * factor);
    }
  }, { passive: false });
  chart.svg.addEventListener('dblclick', () => show(0, 1));
}
reset.addEventListener('click', () => show(0, 1));

// Uses a report as its reader would, and writes down what happened.
const seen = [];
const note = (name, value) => seen.push(name + '=' + value);
const [gantt, other] = document.querySelectorAll('figure > svg[data-to]');
const middle = element => {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
};
const mouse = (type, [clientX, clientY]) =>
  document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent(type, { clientX, clientY, bubbles: true }));
const labels = chart => [...chart.querySelectorAll('.axis text')].map(text => text.textContent).join();
const widest = chart => [...chart.querySelectorAll('.data rect[data-tip^="search"]')]
  .reduce((one, next) => next.getBBox().width > one.getBBox().width ? next : one);

gantt.scrollIntoView({ block: 'center' });
const bar = widest(gantt);
const otherBar = widest(other);
const before = [bar, otherBar].map(one => one.getBoundingClientRect().width);
const axis = labels(other);
bar.dispatchEvent(new MouseEvent('mousemove', { clientX: 300, clientY: 300, bubbles: true }));
note('tip', document.getElementById('tip').offsetHeight > 0 && document.getElementById('tip').textContent.split(' ')[0]);

const [x, y] = middle(gantt);
const tenth = gantt.getBoundingClientRect().width / 10;
mouse('mousedown', [x - tenth, y]);
mouse('mousemove', [x + tenth, y]);
mouse('mouseup', [x + tenth, y]);
note('stretched', [bar, otherBar].every((one, i) => one.getBoundingClientRect().width > 3 * before[i]));
note('relabelled', labels(other) !== axis && labels(other) === labels(gantt));
document.querySelector('#zoom button').click();
note('restored', Math.abs(bar.getBoundingClientRect().width - before[0]) < 0.01);
note('fetched', performance.getEntriesByType('resource').length);
note('injected', document.querySelectorAll('img, b').length);
note('sideways', document.documentElement.scrollWidth > innerWidth);
document.body.textContent = 'SEEN ' + seen.join(' ');

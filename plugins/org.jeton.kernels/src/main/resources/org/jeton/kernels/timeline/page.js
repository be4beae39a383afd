'use strict';
{
  const data = JSON.parse(document.getElementById('data').textContent);
  const byId = id => document.getElementById(id);
  const add = (parent, tag, text = '', className = '') =>
    parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
  const reveal = (element, block) => element?.scrollIntoView({ block, inline: 'nearest' });

  // The elements of the source's lines and of the columns' heads, by piece and line.
  const lines = new Map();
  let heads = [];
  const key = (piece, line) => piece + ':' + line;

  function choose(place) {
    document.querySelectorAll('.chosen').forEach(element => element.classList.remove('chosen'));
    const columns = heads.filter(head => head.dataset.place === place);
    [lines.get(place), ...columns].forEach(element => element?.classList.add('chosen'));
    return columns;
  }

  function showLine(place) {
    choose(place);
    const line = lines.get(place);
    const source = byId('source');
    const top = line ? line.offsetTop - source.offsetTop : source.scrollTop;
    if (top < source.scrollTop || top > source.scrollTop + source.clientHeight - 40) {
      source.scrollTop = top - source.clientHeight / 4;
    }
  }

  function addSources() {
    data.sources.forEach((source, piece) => {
      add(byId('source'), 'h2', source.file);
      source.text.trimEnd().split(/\r\n|\r|\n/).forEach((text, index) => {
        const number = source.line + index;
        const line = add(byId('source'), 'div', text.trimEnd());
        const found = data.findings.filter(([file, at]) => file === source.file && at === number);
        line.dataset.line = number;
        line.title = found.map(([, , message]) => message).join('\n');
        line.classList.toggle('wrong', found.length > 0);
        line.onclick = () => reveal(choose(key(piece, number))[0], 'nearest');
        lines.set(key(piece, number), line);
      });
    });
  }

  function addRow(body, columns, [title, ids, remark, , faulty, cells]) {
    const row = add(body, 'tr', '', faulty ? 'faulty' : '');
    const head = add(row, 'th');
    add(head, 'div', title, 'title');
    add(head, 'div', ids);
    add(head, 'div', remark);
    head.title = [title, ids, remark].join('\n').trim();
    const byColumn = new Map(cells.map(cell => [cell[0], cell]));
    let depth = 0;
    columns.forEach(([kind, piece, line, , meaning], index) => {
      const cell = byColumn.get(index);
      depth += cell && kind === 'loop' ? 1 : 0;
      depth -= cell && kind === 'loop_end' ? 1 : 0;
      const box = add(row, 'td', '', depth > 0 ? 'lap' + Math.min(depth, 3) : '');
      box.classList.toggle('alive', cells.length > 0 && index <= cells.at(-1)[0]);
      if (cell && kind !== 'loop_end') {
        const [, text, parts = false, finding = -1] = cell;
        const mark = add(box, 'b', text, kind);
        mark.classList.toggle('other', text === 'F' || text === 'default');
        mark.classList.toggle('parts', parts);
        mark.classList.toggle('fault', finding >= 0);
        mark.dataset.finding = finding;
        mark.title = `Line ${line}. ${meaning}${meaning.endsWith(' ') ? text : ''}`
          + (parts ? '\nHere the class ' + remark.split(';')[0] : '') + (finding >= 0 ? '\n' + data.findings[finding][2] : '');
        mark.onclick = mark.onmouseenter = () => showLine(key(piece, line));
      }
    });
  }

  // A line from each class's relative down to where it parts from it.
  function addLinks(body, rows) {
    rows.forEach(([, , , relative, , cells], index) => {
      const column = cells.find(cell => cell[2])?.[0];
      for (let row = relative; column !== undefined && row <= index; row++) {
        const box = body.rows[row].cells[column + 1];
        box.classList.toggle('down', row === relative && (!box.classList.contains('link') || box.classList.contains('down')));
        box.classList.toggle('up', row === index);
        box.classList.add('link');
      }
    });
  }

  function showLaunch(index) {
    const [, , coverage, , [columns, rows, note]] = data.launches[index];
    byId('launches').selectedIndex = index;
    byId('coverage').textContent = coverage;
    const table = document.createElement('table');
    const top = add(add(table, 'thead'), 'tr');
    add(add(top, 'th', 'Line'), 'small', 'Buffer');
    lines.forEach(line => line.classList.remove('used'));
    heads = columns.map(([kind, piece, line, label]) => {
      const head = add(top, 'th', kind === 'loop_end' ? '' : line);
      add(head, 'small', label).title = label;
      head.dataset.place = kind === 'loop_end' ? '' : key(piece, line);
      head.onclick = () => showLine(key(piece, line));
      lines.get(key(piece, line))?.classList.add('used');
      return head;
    });
    const body = add(table, 'tbody');
    rows.forEach(row => addRow(body, columns, row));
    addLinks(body, rows);
    byId('timeline').replaceChildren(table);
    add(byId('timeline'), 'p', note, 'note');
    if (heads.length > 0) {
      showLine(heads[0].dataset.place);
    }
  }

  function showFinding(index) {
    showLaunch(Math.max(0, data.launches.findIndex(([, , , findings]) => findings.includes(index))));
    const mark = document.querySelector(`b[data-finding="${index}"]`);
    reveal(mark, 'nearest');
    const [file, line] = data.findings[index];
    showLine(data.sources.map((source, piece) => source.file === file && key(piece, line)).find(place => lines.has(place)));
  }

  document.title = document.querySelector('h1').textContent = 'Kernels of ' + data.net.replace(/.*[/\\]/s, '');
  byId('verdict').textContent = data.verdict;
  data.notes.forEach(note => add(byId('notes'), 'li', note));
  data.findings.forEach(([file, line, text], index) => {
    const button = add(add(byId('findings'), 'li'), 'button');
    add(button, 'b', `${file.replace(/.*[/\\]/s, '')}:${line}: `);
    button.append(text);
    button.onclick = () => showFinding(index);
  });
  data.launches.forEach(([kernel, summary, , findings], index) =>
    add(byId('launches'), 'option', `${index + 1}. ${kernel}: ${summary}${findings.length > 0 ? '; faulty' : ''}`));
  byId('launches').onchange = event => showLaunch(event.target.selectedIndex);
  addSources();
  document.querySelector('main').hidden = data.launches.length === 0;
  if (data.findings.length > 0) {
    showFinding(0);
  } else if (data.launches.length > 0) {
    showLaunch(0);
  }
}

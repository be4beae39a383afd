// Uses the page of the gallery of faults as a reader would, and writes down what it sees.
const texts = selector => [...document.querySelectorAll(selector)].map(element => element.textContent);
const seen = { findings: texts('#findings li').length };
document.querySelectorAll('#findings button')[3].click();
seen.launch = document.getElementById('launches').selectedOptions[0].textContent.split(':')[0];
seen.fault = texts('#timeline .fault');
seen.line = texts('#source .chosen')[0].trim();
const launches = document.getElementById('launches');
launches.selectedIndex = 7;
launches.dispatchEvent(new Event('change'));
seen.rows = texts('tbody tr').length;
seen.partings = texts('#timeline .parts').length;
document.querySelector('#timeline .barrier').click();
seen.barrier = texts('#source .chosen')[0].trim();
seen.injected = document.querySelectorAll('i').length;
seen.fetched = performance.getEntriesByType('resource').length;
seen.sideways = document.documentElement.scrollWidth > innerWidth;
document.body.textContent = 'SEEN ' + Object.entries(seen).map(([name, value]) => `${name}=${value}`).join(' | ');

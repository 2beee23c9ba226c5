/** The milliseconds that `work` took. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

/** Asks for each path `tries` times, one after another, and prints how long its whole reply took. Gives the slowest. */
export async function timeRequests(client, paths, tries) {
  async function fetchWhole(path) {
    const reply = await client.send(`GET ${path}`);
    const body = await reply.arrayBuffer();
    if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${Buffer.from(body)}`);
  }

  const table = {};
  for (const path of paths) {
    const times = [];
    while (times.length < tries) times.push(await timed(() => fetchWhole(path)));
    const sorted = times.toSorted((a, b) => a - b);
    table[path] = { first: times[0], median: sorted[tries >> 1], slowest: sorted.at(-1) };
  }
  console.table(table);
  return paths.map((path) => table[path].slowest);
}

// Loaded ahead of a spawned server with `--import`, which stops its clock at the time in the query.
const time = Number(new URL(import.meta.url).searchParams.get('time'));
Date.now = () => time;

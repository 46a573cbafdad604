const bar = document.querySelector("progress");

async function poll() {
  try {
    const response = await fetch(bar.dataset.url, { redirect: "manual" });
    // The page itself explains a simulation that has ended, an encounter that is gone, or a lapsed login.
    const { over, played } = response.ok ? await response.json() : { over: response.status < 500 };
    if (over) return location.replace(location.pathname);
    if (played) bar.value = document.querySelector("output").value = played;
  } catch {
    // A phone's connection comes and goes.
  }
  setTimeout(poll, 700);
}
poll();

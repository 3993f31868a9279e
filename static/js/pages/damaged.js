/** The page of a table that will not load. It opens the table once somebody has mended it. */

const POLL_MS = 4000;

async function poll() {
  const address = new URL(location.href);
  address.searchParams.set("poll", "");
  const answer = await fetch(address, { method: "HEAD" }).catch(() => null);
  // Unlike a reload, it does not send a form again.
  if (answer?.ok || answer?.status === 404) location.replace(location.pathname + location.search);
  else setTimeout(poll, POLL_MS);
}

setTimeout(poll, POLL_MS);

// After a double click on Delete, the second answer would be that there is no such table.
addEventListener("submit", () => addEventListener("submit", (event) => event.preventDefault()));

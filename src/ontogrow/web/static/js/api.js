// Calls to the server. A failure is an Error whose message can be shown as it is.
// It is `refused` if the server answered that it will not do this, so that asking again would not help.

export async function request(url, options) {
  let response;
  try {
    // Relative to a base without the user name that the address bar may hold.
    response = await fetch(new URL(url, location.origin + location.pathname), options);
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Error("The server does not answer. Is `ontogrow serve` still running?");
  }
  if (response.ok) return response;
  const error = new Error((await response.text()).trim() || response.statusText);
  throw Object.assign(error, { refused: response.status === 400 });
}

export function parameters(values) {
  return new URLSearchParams(Object.entries(values).filter(([, value]) => value));
}

export async function get(route, values = {}) {
  return (await request(`api/${route}?${parameters(values)}`)).json();
}

export function send(route, body) {
  const headers = { "Content-Type": "application/json" };
  return request(`api/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
}

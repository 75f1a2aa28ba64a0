// Calls to the server. A failure is an Error whose message can be shown as it is.

export async function request(url, options) {
  let response;
  try {
    // Relative to a base without the user name that the address bar may hold.
    response = await fetch(new URL(url, location.origin + location.pathname), options);
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Error("The server does not answer. Is `ontogrow serve` still running?");
  }
  if (!response.ok) throw new Error((await response.text()).trim() || response.statusText);
  return response;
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

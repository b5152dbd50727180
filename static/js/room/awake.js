// Keeps the screen on. A browser drops the lock whenever the page is hidden, and WebKit grants
// the first one only just after a tap.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let allowed = false;

async function request() {
  try {
    const granted = await navigator.wakeLock?.request("screen");
    allowed = true;
    return granted;
  } catch {
    return undefined;
  }
}

function follow() {
  if (wanted && !document.hidden) {
    lock ??= request();
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** A guest's last tap may be long before the start, so the first is used to get the browser's leave. */
async function onTap() {
  const held = await lock;
  if (held ? !held.released : !wanted && allowed) return;
  lock = request();
  follow();
}

/** @param {boolean} on */
export function stayAwake(on) {
  wanted = on;
  follow();
}

document.addEventListener("visibilitychange", follow);
addEventListener("click", onTap);
addEventListener("touchend", onTap);

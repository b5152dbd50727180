"""A slow socket, which holds open the gaps that loopback closes in a millisecond or two."""

import os

LAG_MS = int(os.environ.get("BROWSER_LAG_MS", "0"))

_SLOW_SOCKETS = """(lag) => {
    const lane = () => {
        let last = Promise.resolve()
        return (ms, pass) => {
            const due = new Promise((resume) => setTimeout(resume, ms))
            last = last.then(() => due).then(pass).catch(reportError)
        }
    }
    window.WebSocket = class extends WebSocket {
        #up = lane()
        constructor(url) {
            super(url)
            const down = lane()
            for (const type of ["message", "close"]) this.addEventListener(type, (event) => {
                if (!event.isTrusted) return
                event.stopImmediatePropagation()
                const isAck = event.data && JSON.parse(event.data).type === "ack"
                down(isAck ? 2 * lag : lag, () => this.dispatchEvent(new event.constructor(type, event)))
            })
        }
        send(data) { this.#up(lag, () => super.send(data)) }
        close() { this.#up(lag, () => super.close()) }
    }
}"""


def slow_down(context, lag_ms):
    """Messages keep their order. An ack takes twice as long, so its update is drawn well before it comes."""
    context.add_init_script(f"({_SLOW_SOCKETS})({lag_ms})")

"""Finding text that does not fit its place."""

from tests.browser.support import TOO_WIDE

# A text's place is its lane, or the nearest box that clips it or is drawn. What scrolls sideways has room.
_MISFITS = r"""() => {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range(), found = []
    const isPlace = (box) => {
        const {display, overflowX, backgroundColor, borderLeftWidth} = getComputedStyle(box)
        return box.matches(".qm-outlook") || !["inline", "contents"].includes(display)
            && (overflowX !== "visible" || backgroundColor !== "rgba(0, 0, 0, 0)"
                || borderLeftWidth !== "0px")
    }
    for (let text; text = texts.nextNode();) {
        let box = text.parentElement
        if (!/\p{L}{2}/u.test(text.data) || box.closest("svg, bdi, select")) continue
        if (!box.checkVisibility({visibilityProperty: true, opacityProperty: true})) continue
        while (box !== root && !isPlace(box)) box = box.parentElement
        if (box.clientWidth < 2 || getComputedStyle(box).clipPath.startsWith("inset(50%")) continue
        range.selectNodeContents(text)
        const inner = range.getBoundingClientRect(), outer = box.getBoundingClientRect()
        const scrolls = /auto|scroll/.test(getComputedStyle(box).overflowX)
        if (!scrolls && inner.width && (inner.left < outer.left - 1 || inner.right > outer.right + 1))
            found.push(`cut: ${text.data.trim()} (${box.className || box.tagName})`)
        if (getComputedStyle(text.parentElement).hyphens === "auto") continue
        for (const word of text.data.matchAll(/[\p{sc=Latin}\p{sc=Arabic}]{2,}/gu)) {
            range.setStart(text, word.index)
            range.setEnd(text, word.index + word[0].length)
            const tops = [...range.getClientRects()].filter(({width}) => width).map(({top}) => top)
            if (Math.max(...tops) - Math.min(...tops) > 4) found.push(`broken: ${word[0]}`)
        }
    }
    return found
}"""


def misfits(page):
    """Text that is cut or spills, words broken over two lines, and boxes that scroll sideways."""
    return page.evaluate(_MISFITS) + [f"too wide: {box}" for box in page.evaluate(TOO_WIDE)]

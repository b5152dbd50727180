// What a game's module implements, and what it is given.
//
// `static/js/<game>/index.js` has a `Board` as its default export. A board draws what the view says and
// knows no rule. State of its own (a half-built offer, a chosen path) comes from `ctx.keep`: change it, then
// call `ctx.redraw()`. A drawing is anything that lit-html renders.

/**
 * @typedef {object} Seat
 * @property {string} id
 * @property {string} name
 * @property {number} colour 1 to 12
 * @property {import("../ui/art.js").Piece} piece
 * @property {boolean} bot
 * @property {"easy" | "normal" | "hard" | null} level
 * @property {boolean} waiting plays from the next race
 * @property {boolean} left
 * @property {boolean} stand_in
 * @property {boolean} auto_roll
 */

/**
 * @template [Table=any]
 * @typedef {object} View
 * @property {string} code
 * @property {string} game
 * @property {"lobby" | "playing" | "finished"} phase
 * @property {string | null} host
 * @property {string | null} absent_host the real host, while `host` only stands in
 * @property {Record<string, any>} options
 * @property {Seat[]} seats
 * @property {Seat[]} queue
 * @property {Seat[]} gone
 * @property {string[]} handed_back seats that an earlier device can still take back
 * @property {boolean} locked
 * @property {boolean} paused
 * @property {boolean} racing
 * @property {number} race the one under way, or else the next
 * @property {number} races_counted
 * @property {number} races_run
 * @property {string} commitment
 * @property {{also: {what: string, seats: string[]}[]} | null} undo
 * @property {boolean} can_play_for
 * @property {{id: string, label: string}[] | null} contenders
 * @property {{game: string, winners: string[], score: number}[]} evenings
 * @property {any} preview null during a race
 * @property {Table} table null in the lobby; it has `race`, `turn` and `to_act`
 */

/** @typedef {{type: string} & Record<string, any>} GameEvent */
/** @typedef {{seq: number, events: GameEvent[]}} LogRecord */

/**
 * One record, and the view after it.
 * @template [Table=any]
 * @typedef {LogRecord & {view: View<Table>}} Frame
 */

/**
 * A countdown. `ends` is on the clock of `performance.now()`, which a wrong time of day does not touch.
 * @typedef {{kind: string, seat: string | null, seconds: number, ends: number}} Timer
 */

/**
 * One sentence, for the feed and the live region.
 * @typedef {object} Line
 * @property {string} text
 * @property {string} [seat] whose helmet stands beside it
 * @property {unknown} [mark] a character or a drawing to stand there instead
 */

/**
 * A row of the standings. Rows with the same `place` are tied; without one, the order decides.
 * @typedef {{label: string, seats: string[], score: string, place?: number}} Standing
 */

/**
 * One object for the life of the page; its fields are always current.
 * @template [Table=any]
 * @typedef {object} Context
 * @property {"play" | "tv" | "replay"} mode a spectator's is `play`, with no seats; the others draw no controls
 * @property {Board<Table>} board
 * @property {View<Table>} view what is on screen; while events play, still the view before them
 * @property {number} seq of that view
 * @property {HTMLElement} element what the board is drawn in
 * @property {() => void} redraw at once, open dialogs included
 * @property {<State>(make: (ctx: Context<Table>) => State) => State} keep what `make` gave when this context
 *   first asked; so two boards on a page share nothing
 *
 * @property {string[]} mine the seats of this device
 * @property {string | null} me the one that it acts for now: it follows `to_act`, or `actAs`
 * @property {(seat: string) => void} actAs until the turn next comes to one of `mine`
 * @property {boolean} isHost one of `mine` is the host
 * @property {boolean} myTurn `to_act` is one of `mine`
 * @property {boolean} busy events are playing or a command is on its way, so the main button waits
 * @property {(id: string | null) => Seat | undefined} seat also finds those who queue or have left
 * @property {(id: string | null) => string} name safe inside a sentence
 * @property {Set<string> | null} connected null while unknown, as in a replay
 * @property {number} spectators
 * @property {Timer[]} timers
 * @property {(Line & {key: number, seq: number})[]} lines the feed, newest first
 *
 * @property {(command: string, args?: object, as?: string | null) => Promise<boolean>} send as `me` unless
 *   told (a host's command goes as `view.host`); a refusal is shown to the player, and gives false
 * @property {Record<string, any>} options the view's, with the host's changes that are still on their way
 * @property {(options: Record<string, any>, how?: {anyway: boolean}) => Promise<boolean>} configure
 * @property {(what: "rules" | "options" | "finale" | "chat") => void} open
 *
 * @property {boolean} motion false when the wheels are glued, and while catching up
 * @property {(ms: number) => Promise<void>} wait ends early when `motion` goes
 * @property {(element: Element | null | undefined, keyframes: Keyframe[] | PropertyIndexedKeyframes,
 *   options: number | KeyframeAnimationOptions) => Promise<void>} play a Web Animation that ends early
 *   likewise; a `fill` lasts until the frame's view is shown
 * @property {(view: View<Table>) => void} show a view half-way through a frame, such as after the dice land
 */

/**
 * @template [Table=any]
 * @typedef {object} Board
 * @property {string[]} styles under `static/css/`; they apply before anything is drawn
 * @property {() => Promise<unknown>} [load] fetches whatever else must be there first
 *
 * @property {(ctx: Context<Table>) => unknown} race everything below the top bar, whenever there is a table.
 *   It fills `ctx.element`, a size container named `stage`. The page has the `h1`. At the result, place `nextRace`
 * @property {(ctx: Context<Table>) => unknown} [headline] stands for the game's title in a phone's top bar
 * @property {(event: GameEvent, ctx: Context<Table>, frame: Frame<Table>) => Promise<unknown> | void} [animate]
 *   awaited for each event in turn, only while `ctx.motion`; then `frame.view` is shown. A frame that starts a
 *   race is shown first and animated after, so that there is a board to deal onto
 * @property {(event: GameEvent, ctx: Context<Table>, frame: Frame<Table>) => Line | string | null | undefined} tell
 *   asked once the event has played. Leave the room's events (joined, chatted …) to the shell
 * @property {(event: GameEvent) => boolean} [tellsAtOnce] whether `tell` is asked as that event starts instead
 * @property {(event: GameEvent, ctx: Context<Table>) => import("../ui/sound.js").Sound | null | undefined} [sound]
 *   played as the event starts; with no motion, only a frame's last
 * @property {(ctx: Context<Table>) => string[]} readOut the position in sentences, for "Read the board"
 * @property {(ctx: Context<Table>) => unknown} [menu] more `.menu-item` buttons for the room's menu
 *
 * @property {[unknown, string][]} [primer] the game in three steps, each a drawing and a sentence
 * @property {(ctx: Context<Table>) => unknown} preview the next race, always in sight in the lobby
 * @property {(ctx: Context<Table>) => unknown} options its own options (see widgets/options.js): under the
 *   presets in the lobby, and in a dialog between races. Guests see them live, disabled
 * @property {{name: string, parts: string[], isStock: (options: Record<string, any>) => boolean}} handiwork what a
 *   host can make by hand, and the options that hold it (see widgets/replacing.js)
 * @property {(ctx: Context<Table>) => unknown} [beforeStart] shown to the host above Start and Next race
 * @property {(ctx: Context<Table>) => object} [startArguments] for `start`, such as `starter`; the shell adds `salt`
 *
 * @property {(ctx: Context<Table>) => unknown} result a finished race's `.panel`, to show again in a dialog
 * @property {(ctx: Context<Table>) => Standing[]} standings the evening so far, best first
 * @property {(ctx: Context<Table>) => unknown} finale its charts and awards for the end of the evening
 * @property {(id: string) => unknown} [contender] a drawing of one of `view.contenders` that is no seat
 * @property {(id: string) => string} [contenderName] and its name
 * @property {(frames: Frame<Table>[], ctx: Context<Table>) => import("../ui/chart.js").Chart} replayChart
 *   one value a frame in each series
 */

export {};

// What a game's module implements, and what it is given.
//
// `static/js/<game>/index.js` has a `Board` as its default export. A board draws what the view says and
// knows no rule. State of its own (a half-built offer, a chosen path) comes from `ctx.keep`: change it, then
// call `ctx.redraw()`. A drawing is anything that lit-html renders.

/** @import * as Contract from "../contract.js" */

/** @typedef {Contract.Seat} Seat */
/** @typedef {Contract.View} View */
/** @typedef {Contract.Event} GameEvent */
/** @typedef {Contract.Record} LogRecord */
/** @typedef {Contract.Update} Frame one record, and the view after it */

/**
 * Sends as `me` unless told (a host's command goes as `view.host`). A refusal is shown, and gives false.
 * @template {{do: string}} Command
 * @typedef {<Do extends Command["do"]>(command: Do, args: Arguments<Command, Do>, as?: string | null) =>
 *   Promise<boolean>} Send
 */

/**
 * @template Command, Do
 * @typedef {Omit<Extract<Command, {do: Do}>, "id" | "do"> & {do?: never}} Arguments
 */

/**
 * @template Options
 * @typedef {(options: Partial<Options>, how?: {anyway: boolean}) => Promise<boolean>} Configure
 */

/**
 * A view as its own board gets it. The shell asks for a race only while there is a table, and for the
 * lobby's parts only while there is a preview.
 * @template {View} Own
 * @template Table
 * @typedef {Omit<Own, "table" | "preview"> & {table: Table, preview: NonNullable<Own["preview"]>}} BoardView
 */

/**
 * The context as a board gets it, with its game's view, options and commands.
 * @template {View} OwnView
 * @template {{do: string}} Command
 * @typedef {Omit<Context, "view" | "options" | "keep"> & {
 *   view: OwnView,
 *   options: OwnView["options"],
 *   keep: <State>(make: (ctx: BoardContext<OwnView, Command>) => State) => State,
 *   send: Send<Command>,
 *   configure: Configure<OwnView["options"]>,
 *   show: (view: OwnView) => void,
 * }} BoardContext
 */

/**
 * A countdown. `ends` is on the clock of `performance.now()`, which a wrong time of day does not touch.
 * @typedef {Contract.Countdown & {ends: number}} Timer
 */

/**
 * One sentence, for the feed and the live region.
 * @typedef {object} Line
 * @property {string} text
 * @property {string} [seat] whose helmet stands beside it
 * @property {unknown} [mark] a character or a drawing to stand there instead
 * @property {() => Line | null} [retell] added by the shell, for when the language changes
 */

/**
 * A row of the standings. Rows with the same `place` are tied; without one, the order decides.
 * @typedef {{label: string, seats: string[], score: string, place?: number}} Standing
 */

/**
 * A contender's car, and how many steps it is short of the line.
 * @typedef {{id: string, number: number, behind: number}} AtTheLine
 */

/**
 * One object for the life of the page; its fields are always current.
 * @typedef {object} Context
 * @property {"play" | "tv" | "replay"} mode a spectator's is `play`, with no seats; the others draw no controls
 * @property {Board} board
 * @property {View} view what is on screen; while events play, still the view before them
 * @property {number} seq of that view
 * @property {HTMLElement} element what the board is drawn in
 * @property {() => void} redraw at once, open dialogs included
 * @property {<State>(make: (ctx: Context) => State) => State} keep what `make` gave when this context
 *   first asked; so two boards on a page share nothing
 *
 * @property {string[]} mine the seats of this device
 * @property {string | null} me the one that it acts for now: it follows `to_act`, or `actAs`
 * @property {(seat: string) => void} actAs until the turn next comes to one of `mine`
 * @property {boolean} isHost one of `mine` is the host
 * @property {boolean} myTurn `to_act` is one of `mine`, and no betting holds the turn up
 * @property {boolean} busy events are playing or a command is on its way, so the main button waits
 * @property {(id: string | null | undefined) => Seat | undefined} seat also finds those who queue or have left
 * @property {(id: string | null | undefined) => string} name safe inside a sentence
 * @property {Set<string> | null} connected null while unknown, as in a replay
 * @property {number} spectators
 * @property {Timer[]} timers
 * @property {(Line & {key: number, seq: number})[]} lines the feed, newest first
 *
 * @property {Send<Contract.RoomCommand>} send
 * @property {View["options"]} options the view's, with the host's changes that are still on their way
 * @property {Configure<Contract.RoomOptions>} configure
 * @property {(what: "rules" | "options" | "finale" | "chat" | "seat", seat?: string) => void} open
 *
 * @property {boolean} motion false when the wheels are glued, and while catching up
 * @property {(ms: number) => Promise<void>} wait ends early when `motion` goes
 * @property {(element: Element | null | undefined, keyframes: Keyframe[] | PropertyIndexedKeyframes,
 *   options: number | KeyframeAnimationOptions) => Promise<void>} play a Web Animation that ends early
 *   likewise; a `fill` lasts until the frame's view is shown
 * @property {(view: View) => void} show a view half-way through a frame, such as after the dice land
 */

/**
 * @template {Context} [Ctx=Context]
 * @template {Frame} [OwnFrame=Frame]
 * @typedef {object} Board
 * @property {string[]} styles under `static/css/`; they apply before anything is drawn
 * @property {string[]} [words] its parts of the catalogue, which are there by then too
 * @property {() => Promise<unknown>} [load] fetches whatever else must be there first
 *
 * @property {(ctx: Ctx) => unknown} race everything below the top bar, whenever there is a table.
 *   It fills `ctx.element`, a size container named `stage`. The page has the `h1`. At the result, place `nextRace`
 * @property {(ctx: Ctx) => unknown} [headline] stands for the game's title in a phone's top bar
 * @property {(event: OwnFrame["events"][number], ctx: Ctx, frame: OwnFrame) => Promise<unknown> | void} [animate]
 *   awaited for each event in turn, only while `ctx.motion`; then `frame.view` is shown. A frame that starts a
 *   race is shown first and animated after, so that there is a board to deal onto
 * @property {(event: OwnFrame["events"][number], ctx: Ctx, frame: OwnFrame) => Line | string | null | undefined} tell
 *   asked once the event has played, and again if the language changes, so it changes nothing itself.
 *   Leave the room's events (joined, chatted …) to the shell
 * @property {(event: OwnFrame["events"][number]) => boolean} [tellsAtOnce] whether `tell` is asked as that event starts instead
 * @property {(event: OwnFrame["events"][number], ctx: Ctx) => import("../ui/sound.js").Sound | null | undefined} [sound]
 *   played as the event starts; with no motion, only a frame's last
 * @property {(ctx: Ctx) => string[]} readOut the position in sentences, for "Read the board"
 * @property {(ctx: Ctx) => unknown} [menu] more `.menu-item` buttons for the room's menu
 *
 * @property {() => [unknown, string][]} [primer] the game in three steps, each a drawing and a sentence
 * @property {(ctx: Ctx) => unknown} preview the next race, always in sight in the lobby
 * @property {(ctx: Ctx) => unknown} options its own options (see widgets/options.js): under the
 *   presets in the lobby, and in a dialog between races. Guests see them live, disabled
 * @property {{parts: (string & keyof Ctx["options"])[], isStock: (options: Ctx["options"]) => boolean,
 *   withPreset?: Record<string, object>}} handiwork what a host can make by hand, the options that hold it,
 *   and what more of it goes when a preset is picked (see widgets/replacing.js)
 * @property {(ctx: Ctx) => unknown} [beforeStart] shown to the host above Start and Next race
 * @property {(ctx: Ctx) => Arguments<Contract.Start, "start">} [startArguments] for `start`, such as `starter`; the shell adds `salt`
 *
 * @property {(ctx: Ctx) => unknown} result a finished race's `.panel`, to show again in a dialog
 * @property {(ctx: Ctx) => Standing[]} standings the evening so far, best first
 * @property {(ctx: Ctx) => unknown} finale its charts and awards for the end of the evening
 * @property {(id: string, ctx: Ctx) => unknown} [contender] a drawing of one of `view.contenders` that is no seat
 * @property {(id: string, ctx: Ctx) => string} [contenderName] and its name
 * @property {(frame: OwnFrame, before: Ctx["view"]) => AtTheLine[] | null} [atTheLine] the cars for a photo
 *   finish, if this is the frame in which the winner crosses the line
 * @property {(id: string, ctx: Ctx) => number} [progressOf] how far a runner has come, from 0 to 1
 * @property {(frames: OwnFrame[], ctx: Ctx) => import("../ui/chart.js").Chart} replayChart
 *   one value a frame in each series
 * @property {(ctx: Ctx, last: OwnFrame["view"]) => unknown} [replayTools] more buttons beside a replay,
 *   given the view of its last frame
 */

export {};

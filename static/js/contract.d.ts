// Generated from the Python types by `.venv/bin/python -m scripts.contract`. Do not edit.

export type View = QuarterMileView | LoopRaceView;
export type Command =
  | Configure
  | Start
  | Finish
  | NewGame
  | UndoRoll
  | AddBot
  | Leave
  | RaiseBots
  | Kick
  | Dress
  | Rename
  | MakeHost
  | Back
  | StandIn
  | AutoRoll
  | Lock
  | Pause
  | Chat
  | CloseBets
  | RemoveFan
  | AskTakeback
  | AnswerTakeback
  | PlayFor
  | NameClub
  | SitOut
  | EndSeason
  | MergeMembers
  | StrikeEvening
  | NameSteward
  | MakeOwner
  | TakeCharge
  | RevokeLink
  | Ready
  | Roll
  | Offer
  | Accept
  | Decline
  | Bump
  | FlatTire
  | Grab
  | Place
  | Move;
export type Event =
  | RoomOpened
  | GameChosen
  | Configured
  | Chatted
  | Locked
  | Paused
  | HostChanged
  | Joined
  | Seated
  | GotUp
  | Left
  | Dressed
  | StandInSet
  | AutoRollSet
  | PassIssued
  | PassUsed
  | Rejoined
  | Renamed
  | HandedBack
  | HandoverSettled
  | SignedOut
  | Committed
  | RaceStarted
  | TurnTaken
  | RollUndone
  | RaceEnded
  | EveningEnded
  | BetsOpened
  | BetsClosed
  | FanRemoved
  | FanRenamed
  | LevelSet
  | TakebackAsked
  | TakebackAgreed
  | TakebackDropped
  | MoveTakenBack
  | ClubNamed
  | Arrived
  | WentHome
  | SittingOutSet
  | Benched
  | DealtIn
  | SeasonEnded
  | MembersMerged
  | EveningStruck
  | OwnerChanged
  | StewardSet
  | LinkMade
  | LinkUsed
  | LinkRevoked
  | QuarterMileDealt
  | QuarterMileReadied
  | QuarterMileTradingEnded
  | QuarterMileRolled
  | QuarterMilePulledOver
  | QuarterMileDiscarded
  | QuarterMileGreenLight
  | QuarterMileAdvanced
  | QuarterMileDicePassed
  | QuarterMileBorrowed
  | QuarterMilePaid
  | QuarterMileLaneWon
  | QuarterMileCalledOff
  | QuarterMileOffered
  | QuarterMileOfferClosed
  | QuarterMileTraded
  | QuarterMileBrianJoined
  | QuarterMileTricked
  | QuarterMileBumped
  | QuarterMileLicenceLost
  | QuarterMileTireWentFlat
  | QuarterMileDiceGrabbed
  | QuarterMileDicePickedUp
  | LoopRaceGridDrawn
  | LoopRaceCarPlaced
  | LoopRaceRoundBegan
  | LoopRaceCarMoved
  | LoopRaceCarRestarted
  | LoopRaceLapCompleted
  | LoopRaceCarFinished
  | LoopRaceBlocksStepped
  | LoopRaceLoopRaceScored
  | LoopRaceLoopRaceCalledOff;
export type Review = LoopRaceReview;
export type Preview = QuarterMilePreview | LoopRacePreview;
export type LoopRaceEvent =
  | RoomOpened
  | GameChosen
  | Configured
  | Chatted
  | Locked
  | Paused
  | HostChanged
  | Joined
  | Seated
  | GotUp
  | Left
  | Dressed
  | StandInSet
  | AutoRollSet
  | PassIssued
  | PassUsed
  | Rejoined
  | Renamed
  | HandedBack
  | HandoverSettled
  | SignedOut
  | Committed
  | RaceStarted
  | TurnTaken
  | RollUndone
  | RaceEnded
  | EveningEnded
  | BetsOpened
  | BetsClosed
  | FanRemoved
  | FanRenamed
  | LevelSet
  | TakebackAsked
  | TakebackAgreed
  | TakebackDropped
  | MoveTakenBack
  | ClubNamed
  | Arrived
  | WentHome
  | SittingOutSet
  | Benched
  | DealtIn
  | SeasonEnded
  | MembersMerged
  | EveningStruck
  | OwnerChanged
  | StewardSet
  | LinkMade
  | LinkUsed
  | LinkRevoked
  | LoopRaceGridDrawn
  | LoopRaceCarPlaced
  | LoopRaceRoundBegan
  | LoopRaceCarMoved
  | LoopRaceCarRestarted
  | LoopRaceLapCompleted
  | LoopRaceCarFinished
  | LoopRaceBlocksStepped
  | LoopRaceLoopRaceScored
  | LoopRaceLoopRaceCalledOff;
export type ClientMessage =
  HelloMessage | CommandMessage | ReactMessage | AskMessage | StandsMessage | PingMessage;
export type CommandMessage = {
  as?: string | null;
  type: "command";
} & Command;
export type LoopRaceCommand =
  | Configure
  | Start
  | Finish
  | NewGame
  | UndoRoll
  | AddBot
  | Leave
  | RaiseBots
  | Kick
  | Dress
  | Rename
  | MakeHost
  | Back
  | StandIn
  | AutoRoll
  | Lock
  | Pause
  | Chat
  | CloseBets
  | RemoveFan
  | AskTakeback
  | AnswerTakeback
  | PlayFor
  | NameClub
  | SitOut
  | EndSeason
  | MergeMembers
  | StrikeEvening
  | NameSteward
  | MakeOwner
  | TakeCharge
  | RevokeLink
  | Place
  | Move;
export type QuarterMileCommand =
  | Configure
  | Start
  | Finish
  | NewGame
  | UndoRoll
  | AddBot
  | Leave
  | RaiseBots
  | Kick
  | Dress
  | Rename
  | MakeHost
  | Back
  | StandIn
  | AutoRoll
  | Lock
  | Pause
  | Chat
  | CloseBets
  | RemoveFan
  | AskTakeback
  | AnswerTakeback
  | PlayFor
  | NameClub
  | SitOut
  | EndSeason
  | MergeMembers
  | StrikeEvening
  | NameSteward
  | MakeOwner
  | TakeCharge
  | RevokeLink
  | Ready
  | Roll
  | Offer
  | Accept
  | Decline
  | Bump
  | FlatTire
  | Grab;
export type QuarterMileEvent =
  | RoomOpened
  | GameChosen
  | Configured
  | Chatted
  | Locked
  | Paused
  | HostChanged
  | Joined
  | Seated
  | GotUp
  | Left
  | Dressed
  | StandInSet
  | AutoRollSet
  | PassIssued
  | PassUsed
  | Rejoined
  | Renamed
  | HandedBack
  | HandoverSettled
  | SignedOut
  | Committed
  | RaceStarted
  | TurnTaken
  | RollUndone
  | RaceEnded
  | EveningEnded
  | BetsOpened
  | BetsClosed
  | FanRemoved
  | FanRenamed
  | LevelSet
  | TakebackAsked
  | TakebackAgreed
  | TakebackDropped
  | MoveTakenBack
  | ClubNamed
  | Arrived
  | WentHome
  | SittingOutSet
  | Benched
  | DealtIn
  | SeasonEnded
  | MembersMerged
  | EveningStruck
  | OwnerChanged
  | StewardSet
  | LinkMade
  | LinkUsed
  | LinkRevoked
  | QuarterMileDealt
  | QuarterMileReadied
  | QuarterMileTradingEnded
  | QuarterMileRolled
  | QuarterMilePulledOver
  | QuarterMileDiscarded
  | QuarterMileGreenLight
  | QuarterMileAdvanced
  | QuarterMileDicePassed
  | QuarterMileBorrowed
  | QuarterMilePaid
  | QuarterMileLaneWon
  | QuarterMileCalledOff
  | QuarterMileOffered
  | QuarterMileOfferClosed
  | QuarterMileTraded
  | QuarterMileBrianJoined
  | QuarterMileTricked
  | QuarterMileBumped
  | QuarterMileLicenceLost
  | QuarterMileTireWentFlat
  | QuarterMileDiceGrabbed
  | QuarterMileDicePickedUp;
export type RoomCommand =
  | Configure
  | Start
  | Finish
  | NewGame
  | UndoRoll
  | AddBot
  | Leave
  | RaiseBots
  | Kick
  | Dress
  | Rename
  | MakeHost
  | Back
  | StandIn
  | AutoRoll
  | Lock
  | Pause
  | Chat
  | CloseBets
  | RemoveFan
  | AskTakeback
  | AnswerTakeback
  | PlayFor
  | NameClub
  | SitOut
  | EndSeason
  | MergeMembers
  | StrikeEvening
  | NameSteward
  | MakeOwner
  | TakeCharge
  | RevokeLink;
export type ServerMessage =
  | WelcomeMessage
  | UpdateMessage
  | ChangeMessage
  | AckMessage
  | RefusedMessage
  | PresenceMessage
  | ReactionsMessage
  | AskedMessage
  | AsksMessage
  | ToteMessage
  | ToteChangeMessage
  | AccountMessage
  | NoticeMessage
  | PongMessage;

export interface Routes {
  "POST /rooms": {
    body: NewRoom;
    answer: RoomMade;
  };
  "GET /rooms/{code}": {
    answer: RoomState;
  };
  "POST /rooms/{code}/seats": {
    body: NewSeat;
    answer: SeatGiven;
  };
  "POST /rooms/{code}/commands": {
    body: Command;
    answer: Update;
  };
  "GET /rooms/{code}/invite": {
    answer: Invite;
  };
  "POST /rooms/{code}/passes": {
    body: PassWanted;
    answer: PassMade;
  };
  "POST /rooms/{code}/claims": {
    body: Claim;
    answer: SeatGiven;
  };
  "GET /rooms/{code}/seat": {
    answer: Standing;
  };
  "POST /rooms/{code}/seat/return": {
    answer: Standing;
  };
  "POST /rooms/{code}/seat/sign-out": {
    answer: Standing;
  };
  "POST /rooms/{code}/seat/handover": {
    body: Settlement;
    answer: Standing;
  };
  "POST /rooms/{code}/asks/{ask}": {
    body: Answer;
    answer: Answer;
  };
  "GET /rooms/{code}/keyring": {
    answer: Keyring;
  };
  "POST /rooms/{code}/keyring": {
    body: Keyring;
    answer: Keyring;
  };
  "GET /rooms/{code}/log": {
    answer: LogPage;
  };
  "GET /rooms/{code}/download": {
    answer: WholeLog;
  };
  "GET /rooms/{code}/chat": {
    answer: ChatPage;
  };
  "GET /rooms/{code}/races": {
    answer: Races;
  };
  "GET /rooms/{code}/races/{race}/frames": {
    answer: Frames;
  };
  "GET /rooms/{code}/picks": {
    answer: Picks;
  };
  "POST /rooms/{code}/picks": {
    body: NewPick;
    answer: Picks;
  };
  "POST /rooms/{code}/picks/name": {
    body: FanName;
    answer: OwnPicks;
  };
  "GET /rooms/{code}/results": {
    answer: Results;
  };
  "GET /rooms/{code}/results/{member}": {
    answer: MemberResults;
  };
  "POST /rooms/{code}/seat/link": {
    answer: PassMade;
  };
  "POST /rooms/{code}/advice": {
    body: AdviceWanted;
    answer: Advice;
  };
  "POST /rooms/{code}/fans": {
    body: NewFan;
    answer: FanMade;
  };
  "PUT /rooms/{code}/bets": {
    body: Slip;
    answer: SlipTaken;
  };
  "GET /rooms/{code}/stands": {
    answer: StandsPage;
  };
  "POST /rooms/{code}/fans/drive": {
    body: WishToDrive;
    answer: PlaceToDrive;
  };
  "GET /rooms/{code}/fans/door": {
    answer: AtTheDoor;
  };
  "POST /rooms/{code}/fans/door": {
    body: DoorAnswer;
    answer: AtTheDoor;
  };
  "GET /rooms/{code}/people": {
    answer: People;
  };
  "GET /rooms/{code}/races/{race}/review": {
    answer: Review;
  };
  "GET /games": {
    answer: Games;
  };
  "POST /games/{game}/preview": {
    body: Trial;
    answer: Preview;
  };
  "POST /games/{game}/file": {
    answer: FileRead;
  };
  "GET /languages": {
    answer: Languages;
  };
  "GET /puzzles/{date}": {
    answer: {
      date: string;
      moves: number;
      table: LoopRaceTableView;
      view: LoopRaceView;
    };
  };
  "POST /puzzles/{date}/tries": {
    body: PuzzleMoves;
    answer: {
      verdict: "right" | "solved" | "wrong";
      table: LoopRaceTableView;
      goes: {
        events: LoopRaceEvent[];
        table: LoopRaceTableView;
      }[];
      refutation: {
        events: LoopRaceEvent[];
        table: LoopRaceTableView;
      }[];
      flaw: "beaten" | "boxed_in" | "out_of_moves" | null;
    };
  };
  "POST /puzzles/{date}/hints": {
    body: PuzzleMoves;
    answer: PuzzleSpot;
  };
  "GET /admin/overview": {
    answer: Overview;
  };
  "GET /admin/rooms": {
    answer: RoomPage;
  };
  "DELETE /admin/rooms/{code}": {
    answer: RoomDeleted;
  };
  "POST /admin/notice": {
    body: NewNotice;
    answer: NoticeBoard;
  };
  "DELETE /admin/notice": {
    answer: NoticeBoard;
  };
}
export interface NewRoom {
  /**
   * Up to 24 characters, as a person counts them.
   */
  name: string;
  /**
   * The client's own random token; a repeat gives the same seat.
   */
  token?: string | null;
  /**
   * Given if it is free.
   */
  colour?: number | null;
  piece?: ("car" | "coin" | "eraser" | "toy") | null;
  /**
   * The sender's earlier tokens here, in case one was removed.
   *
   * @maxItems 8
   */
  former?: string[];
  game: string;
  options?: {
    [k: string]: unknown;
  } | null;
  /**
   * If the server asks one of whoever makes a room.
   */
  password?: string | null;
}
export interface RoomMade {
  seat: string;
  token: string;
  code: string;
  url: string;
}
export interface RoomState {
  seq: number;
  view: View;
}
export interface QuarterMileView {
  absent_host: string | null;
  betting: Betting | null;
  can_play_for: boolean;
  can_undo: boolean;
  club: ClubView | null;
  code: string;
  commitment: string;
  contenders: Contender[] | null;
  evenings: PastEvening[];
  game: "quarter-mile";
  gone: Seat[];
  handed_back: string[];
  host: string | null;
  locked: boolean;
  options: QuarterMileOptions;
  paused: boolean;
  phase: "finished" | "lobby" | "playing";
  preview: QuarterMilePreview | null;
  queue: Seat[];
  race: number;
  races_counted: number;
  races_run: number;
  racing: boolean;
  seats: Seat[];
  table: QuarterMileTableView | null;
  takeback: TakebackOutlook | null;
  undo: UndoOutlook | null;
}
export interface Betting {
  open: boolean;
  race: number;
  runners: Runner[];
  winner: string | null;
}
export interface Runner {
  chance: number | null;
  id: string;
}
export interface ClubView {
  bench: Seat[];
  in_charge: string[];
  linked: string[];
  missing: string[];
  name: string;
  owner: string | null;
  season: number;
  sitting_out: string[];
  stewards: string[];
}
/**
 * One player. The view shows these fields as they are.
 */
export interface Seat {
  id: string;
  name: string;
  colour: number;
  piece: "car" | "coin" | "eraser" | "toy";
  bot: boolean;
  level: ("easy" | "hard" | "normal") | null;
  waiting: boolean;
  left: boolean;
  stand_in: boolean;
  auto_roll: boolean;
}
export interface Contender {
  id: string;
  label: string;
}
export interface PastEvening {
  game: string;
  score: number;
  winners: string[];
}
export interface QuarterMileOptions {
  bet_time: number;
  chat: boolean;
  clock: number | null;
  door: "ask" | "open";
  hide_code: boolean;
  host_plays: boolean;
  max_players: number;
  next_race: number | null;
  one_device: boolean;
  pace: number;
  picks: boolean;
  preset: ("family" | "friends" | "pub" | "race_night") | null;
  queue: boolean;
  races: number | null;
  reactions: boolean;
  rotate: boolean;
  title: string | null;
  board: string | number[];
  brian: boolean;
  bump_odds: number;
  car_names: {
    [k: string]: string;
  };
  dealer: boolean;
  dice: "real" | "server";
  dwi: boolean;
  flat_odds: number;
  odds: boolean;
  paul: boolean;
  stake: number;
  tow_truck: boolean;
  trade_time: number;
}
export interface QuarterMilePreview {
  board: QuarterMileFairness;
  gimmick: string;
  starter: string | null;
}
export interface QuarterMileFairness {
  chances: {
    [k: string]: number;
  };
  lengths: number[];
  ratio: number | null;
  rolls: number;
  verdict: "fair" | "lopsided" | "uneven";
}
export interface QuarterMileTableView {
  borrowed: {
    [k: string]: number;
  };
  brian: number | null;
  chances: {
    [k: string]: number;
  } | null;
  discards: string[];
  flat_tire: boolean;
  hands: {
    [k: string]: string[];
  };
  lanes: QuarterMileLane[];
  last_roll: QuarterMileLastRoll | null;
  lost: {
    [k: string]: string[];
  };
  next: string | null;
  odds: {
    [k: string]: number;
  } | null;
  offers: QuarterMileOfferView[];
  out: string[];
  pot: number;
  purses: {
    [k: string]: number;
  };
  race: number;
  ready: string[];
  result: QuarterMileResult | null;
  share: number;
  stage: "racing" | "result" | "speeders" | "trading";
  stakes: {
    [k: string]: number;
  };
  starter: string;
  strikes: {
    [k: string]: number;
  };
  to_act: string | null;
  tow_truck_driver: string | null;
  turn: number;
  unlicensed: string[];
  winner: number | null;
}
/**
 * The view shows these fields as they are.
 */
export interface QuarterMileLane {
  lane: number;
  length: number;
  position: number;
  marker: number | null;
}
export interface QuarterMileLastRoll {
  /**
   * @minItems 2
   * @maxItems 2
   */
  dice: [number, number];
  seat: string;
}
export interface QuarterMileOfferView {
  from: string;
  give: QuarterMileSide;
  id: string;
  take: QuarterMileSide;
  to: string;
}
/**
 * What one player parts with in a trade.
 */
export interface QuarterMileSide {
  cards: string[];
  schmorters: number;
}
export interface QuarterMileResult {
  awards: QuarterMileAward[];
  history: QuarterMilePastRace[];
  payouts: {
    [k: string]: number;
  };
  standings: QuarterMileStanding[];
}
export interface QuarterMileAward {
  award:
    | "best_trade"
    | "biggest_win"
    | "most_borrowed"
    | "most_loans"
    | "most_tickets"
    | "most_tows"
    | "most_tricks";
  for: string;
  seats: string[];
  title: string;
  value: number;
}
export interface QuarterMilePastRace {
  race: number;
  winner: number | null;
  purses: {
    [k: string]: number;
  };
  nets: {
    [k: string]: number;
  };
  pot: number;
}
export interface QuarterMileStanding {
  net: number;
  place: number;
  seat: string;
}
export interface TakebackOutlook {
  open_to: string[];
  request: TakebackRequest | null;
}
export interface TakebackRequest {
  moves: number;
  seat: string;
  waiting_for: string[];
}
export interface UndoOutlook {
  also: Settled[];
}
/**
 * Something that happened between two turns, and that an undo would reverse too.
 */
export interface Settled {
  seats: string[];
  what: string;
}
export interface LoopRaceView {
  absent_host: string | null;
  betting: Betting | null;
  can_play_for: boolean;
  can_undo: boolean;
  club: ClubView | null;
  code: string;
  commitment: string;
  contenders: Contender[] | null;
  evenings: PastEvening[];
  game: "loop-race";
  gone: Seat[];
  handed_back: string[];
  host: string | null;
  locked: boolean;
  options: LoopRaceOptions;
  paused: boolean;
  phase: "finished" | "lobby" | "playing";
  preview: LoopRacePreview | null;
  queue: Seat[];
  race: number;
  races_counted: number;
  races_run: number;
  racing: boolean;
  seats: Seat[];
  table: LoopRaceTableView | null;
  takeback: TakebackOutlook | null;
  undo: UndoOutlook | null;
}
export interface LoopRaceOptions {
  bet_time: number;
  chat: boolean;
  clock: number | null;
  door: "ask" | "open";
  hide_code: boolean;
  host_plays: boolean;
  max_players: number;
  next_race: number | null;
  one_device: boolean;
  pace: number;
  picks: boolean;
  preset: ("family" | "friends" | "pub" | "race_night") | null;
  queue: boolean;
  races: number | null;
  reactions: boolean;
  rotate: boolean;
  title: string | null;
  blocks: LoopRaceSetBlock[] | null;
  cars_per_player: number | null;
  direction: "clockwise" | "counterclockwise";
  lanes: number | null;
  laps: number;
  last_first: boolean;
  rows: number;
  teams: {
    [k: string]: string;
  };
}
export interface LoopRaceSetBlock {
  kind: "forward" | "still" | "sweep";
  lane: number;
  row: number;
}
export interface LoopRacePreview {
  blocks: LoopRaceBlockView[];
  cars: number;
  cars_per_player: number;
  changed: boolean;
  edited: boolean;
  field: LoopRaceFieldView;
  file: string;
  grid: number[];
  misplaced: LoopRaceCell[];
  problem: LoopRaceNotice | null;
  remedy: LoopRaceRemedy | null;
  teams: LoopRaceTeamView[];
  warnings: LoopRaceNotice[];
}
export interface LoopRaceBlockView {
  kind: "forward" | "still" | "sweep";
  lane: number;
  next?: LoopRaceCell;
  row: number;
}
export interface LoopRaceCell {
  lane: number;
  row: number;
}
export interface LoopRaceFieldView {
  direction: "clockwise" | "counterclockwise";
  lanes: number;
  laps: number;
  rows: number;
}
export interface LoopRaceNotice {
  code: string;
  message: string;
  row: number | null;
  key: string;
  params: {
    [k: string]: string | number | string[];
  };
}
export interface LoopRaceRemedy {
  blocks?: LoopRaceSetBlock[];
  cars_per_player?: number;
  rows?: number;
}
export interface LoopRaceTeamView {
  seats: string[];
  team: string;
}
export interface LoopRaceTableView {
  blocks: LoopRaceBlockView[];
  boxed: LoopRaceBoxed | null;
  car: string | null;
  cars: LoopRaceCar[];
  evening: LoopRaceEvening | null;
  field: LoopRaceFieldView;
  moves: LoopRaceMoveView[];
  order: string[];
  race: number;
  round: number;
  spots: LoopRaceSpotView[];
  stage: "placing" | "racing" | "result";
  standings: LoopRaceTeamScore[];
  steps: number | null;
  teams: LoopRaceTeamView[];
  to_act: string | null;
  totals: {
    [k: string]: number;
  };
  turn: number;
}
export interface LoopRaceBoxed {
  path: string;
  walls: LoopRaceWall[];
}
export interface LoopRaceWall {
  car: string | null;
  distance: number;
  lane: number;
}
/**
 * The view shows these fields as they are.
 */
export interface LoopRaceCar {
  id: string;
  seat: string;
  number: number;
  distance: number | null;
  lane: number | null;
  laps_done: number;
  place: number | null;
  points: number | null;
}
export interface LoopRaceEvening {
  awards: LoopRaceAward[];
  history: LoopRacePastRaceView[];
  standings: LoopRaceEveningStanding[];
  totals: LoopRaceTotal[];
}
export interface LoopRaceAward {
  award: string;
  count: number;
  reason: string;
  seats: string[];
  title: string;
}
export interface LoopRacePastRaceView {
  race: number;
  standings: LoopRaceTeamScore[];
}
export interface LoopRaceTeamScore {
  points: number;
  seats: string[];
  team: string;
}
export interface LoopRaceEveningStanding {
  points: number;
  races: (number | null)[];
  seats: string[];
  team: string | null;
  wins: number;
}
export interface LoopRaceTotal {
  hold_backs: number;
  passes: number;
  points: number;
  restarts: number;
  rounds_led: number;
  seat: string;
  traps: number;
  wins: number;
}
export interface LoopRaceMoveView {
  distance: number;
  lane: number;
  path: string;
}
export interface LoopRaceSpotView {
  distance: number;
  lane: number;
}
export interface NewSeat {
  /**
   * Up to 24 characters, as a person counts them.
   */
  name: string;
  /**
   * The client's own random token; a repeat gives the same seat.
   */
  token?: string | null;
  /**
   * Given if it is free.
   */
  colour?: number | null;
  piece?: ("car" | "coin" | "eraser" | "toy") | null;
  /**
   * The sender's earlier tokens here, in case one was removed.
   *
   * @maxItems 8
   */
  former?: string[];
}
export interface SeatGiven {
  seat: string;
  token: string;
}
/**
 * Changes the options given, in the lobby or between races.
 */
export interface Configure {
  options: {
    [k: string]: unknown;
  };
  anyway?: boolean;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "configure";
}
/**
 * Starts the first race, or the next one.
 */
export interface Start {
  starter?: string | null;
  salt?: string;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "start";
}
/**
 * Ends the evening. A race under way is called off.
 */
export interface Finish {
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "finish";
}
/**
 * Goes back to the lobby with the same seats, for either game.
 */
export interface NewGame {
  game: string;
  options?: {
    [k: string]: unknown;
  };
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "new_game";
}
/**
 * Reverses the latest typed roll still standing. Without `turn`, only if that is the latest record.
 */
export interface UndoRoll {
  turn?: number | null;
  also?: number | null;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "undo_roll";
}
/**
 * Seats a bot.
 */
export interface AddBot {
  level?: "easy" | "hard" | "normal";
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "add_bot";
}
/**
 * Gives up the sender's seat, or place in the queue.
 */
export interface Leave {
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "leave";
}
/**
 * Between races, brings every weaker bot up to this level.
 */
export interface RaiseBots {
  level: "easy" | "hard" | "normal";
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "raise_bots";
}
/**
 * Removes a player, a bot or someone in the queue.
 */
export interface Kick {
  seat: string;
  forget?: boolean | null;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "kick";
}
/**
 * Picks the sender's colour (1 to 12), piece, or both.
 */
export interface Dress {
  colour?: number | null;
  piece?: ("car" | "coin" | "eraser" | "toy") | null;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "dress";
}
/**
 * Changes the sender's name, or for the host someone else's.
 */
export interface Rename {
  name: string;
  seat?: string | null;
  fan?: string | null;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "rename";
}
/**
 * Hands the host's role to another person.
 */
export interface MakeHost {
  seat: string;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "make_host";
}
/**
 * Takes back a seat from its stand-in, and the host's role from a substitute.
 */
export interface Back {
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "back";
}
/**
 * Has a bot drive a seat until its player is back.
 */
export interface StandIn {
  seat: string;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "stand_in";
}
/**
 * Has the server roll for the sender.
 */
export interface AutoRoll {
  on?: boolean;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "auto_roll";
}
/**
 * Stops new people from taking seats, or lets them again.
 */
export interface Lock {
  locked?: boolean;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "lock";
}
/**
 * Holds every clock and bot, or lets them go.
 */
export interface Pause {
  paused?: boolean;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "pause";
}
/**
 * Says a line to the room.
 */
export interface Chat {
  text: string;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "chat";
}
/**
 * Closes betting before its time is up.
 */
export interface CloseBets {
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "close_bets";
}
/**
 * Removes a fan, and their seat if they have one.
 */
export interface RemoveFan {
  fan: string;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "remove_fan";
}
/**
 * Asks to take back the sender's last move, and so all moves since.
 */
export interface AskTakeback {
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "ask_takeback";
}
/**
 * Agrees to the takeback that is asked for, or refuses it. From its asker, a no withdraws it.
 */
export interface AnswerTakeback {
  agree: boolean;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "answer_takeback";
}
/**
 * Plays this one turn for whoever has it, as the clock would.
 */
export interface PlayFor {
  turn: number;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "play_for";
}
/**
 * Makes the room a club, or renames it.
 */
export interface NameClub {
  name: string;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "name_club";
}
/**
 * Sits out from the next race, or asks to race. The host may do either for anyone.
 */
export interface SitOut {
  on?: boolean;
  seat?: string | null;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "sit_out";
}
/**
 * Ends the evening, if one is under way, and the season with it.
 */
export interface EndSeason {
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "end_season";
}
/**
 * Gives the rows and devices of `seat` to the member `into`.
 */
export interface MergeMembers {
  seat: string;
  into: string;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "merge_members";
}
/**
 * Takes an evening out of the results, or puts it back.
 */
export interface StrikeEvening {
  evening: number;
  on?: boolean;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "strike_evening";
}
/**
 * The owner lets a member run evenings, or no longer.
 */
export interface NameSteward {
  seat: string;
  on?: boolean;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "name_steward";
}
/**
 * The owner hands the club on, and becomes a steward.
 */
export interface MakeOwner {
  seat: string;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "make_owner";
}
/**
 * Makes the owner the host, or a steward while the host is not connected.
 */
export interface TakeCharge {
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "take_charge";
}
/**
 * Ends the sender's private link, or for the host someone else's.
 */
export interface RevokeLink {
  seat?: string | null;
  devices?: boolean;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "revoke_link";
}
/**
 * Says that the sender is done with the pause to trade.
 */
export interface Ready {
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "ready";
}
/**
 * Rolls the dice. With real dice, and only then, `dice` holds the two faces.
 */
export interface Roll {
  turn: number;
  dice?: [number, number] | null;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "roll";
}
/**
 * Offers a trade. `give` is what the sender parts with; asking nothing back makes it a loan.
 */
export interface Offer {
  to: string;
  give?: Side;
  take?: Side;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "offer";
}
/**
 * What one player parts with in a trade.
 */
export interface Side {
  cards?: string[];
  schmorters?: number;
}
/**
 * Takes an offer, whole.
 */
export interface Accept {
  offer: string;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "accept";
}
/**
 * Turns an offer down, or withdraws the sender's own.
 */
export interface Decline {
  offer: string;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "decline";
}
/**
 * Gives a player a DWI strike for bumping the table.
 */
export interface Bump {
  seat: string;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "bump";
}
/**
 * Says that the dice are on the floor.
 */
export interface FlatTire {
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "flat_tire";
}
/**
 * Picks someone else's dice off the floor, for a fee.
 */
export interface Grab {
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "grab";
}
/**
 * Puts the car to act on one of the table's `spots`: at the start, and when it is boxed in.
 */
export interface Place {
  turn: number;
  distance: number;
  lane: number;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "place";
}
/**
 * Drives the car to act along a path: F is forward, I in toward the pit and O out.
 */
export interface Move {
  turn: number;
  path: string;
  /**
   * The client's own; a repeat changes nothing.
   */
  id: string;
  do: "move";
}
export interface Update {
  seq: number;
  events: Event[];
  view: View;
}
export interface RoomOpened {
  code: string;
  type: "room_opened";
}
export interface GameChosen {
  game: string;
  options: {
    [k: string]: unknown;
  };
  type: "game_chosen";
}
export interface Configured {
  options: {
    [k: string]: unknown;
  };
  type: "configured";
}
export interface Chatted {
  seat: string;
  text: string;
  type: "chatted";
}
export interface Locked {
  locked: boolean;
  type: "locked";
}
export interface Paused {
  paused: boolean;
  type: "paused";
}
export interface HostChanged {
  seat: string | null;
  reason: "away" | "first" | "handed" | "left" | "returned";
  type: "host_changed";
}
export interface Joined {
  seat: string;
  name: string;
  colour: number;
  piece: "car" | "coin" | "eraser" | "toy";
  level: ("easy" | "hard" | "normal") | null;
  queued: boolean;
  type: "joined";
}
/**
 * Someone from the queue took a free seat.
 */
export interface Seated {
  seat: string;
  colour: number;
  type: "seated";
}
/**
 * A driver made way for the queue: a person goes to the back of it, and a bot goes home.
 */
export interface GotUp {
  seat: string;
  type: "got_up";
}
export interface Left {
  seat: string;
  kicked: boolean;
  type: "left";
}
export interface Dressed {
  seat: string;
  colour: number;
  piece: "car" | "coin" | "eraser" | "toy";
  type: "dressed";
}
export interface StandInSet {
  seat: string;
  on: boolean;
  type: "stand_in_set";
}
export interface AutoRollSet {
  seat: string;
  on: boolean;
  type: "auto_roll_set";
}
export interface PassIssued {
  seat: string;
  by: string;
  digest: string;
  type: "pass_issued";
}
export interface PassUsed {
  seat: string;
  type: "pass_used";
}
/**
 * Someone who left this evening is back under the same id, and so with the same purse or points.
 */
export interface Rejoined {
  seat: string;
  colour: number;
  queued: boolean;
  type: "rejoined";
}
export interface Renamed {
  seat: string;
  name: string;
  by: string;
  type: "renamed";
}
export interface HandedBack {
  seat: string;
  by: string;
  type: "handed_back";
}
export interface HandoverSettled {
  seat: string;
  since: number;
  undone: boolean;
  type: "handover_settled";
}
export interface SignedOut {
  seat: string;
  given_at: number;
  type: "signed_out";
}
export interface Committed {
  race: number;
  commitment: string;
  type: "committed";
}
export interface RaceStarted {
  race: number;
  seats: string[];
  salt: string;
  type: "race_started";
}
export interface TurnTaken {
  turn: number;
  seat: string | null;
  by: string;
  typed: boolean;
  type: "turn_taken";
}
export interface RollUndone {
  seq: number;
  turn?: number | null;
  type: "roll_undone";
}
export interface RaceEnded {
  race: number;
  winners: string[];
  counts: boolean;
  secret: string;
  type: "race_ended";
}
export interface EveningEnded {
  winners: string[];
  score: number;
  type: "evening_ended";
}
export interface BetsOpened {
  race: number;
  runners: string[];
  chances: {
    [k: string]: number;
  } | null;
  type: "bets_opened";
}
export interface BetsClosed {
  race: number;
  type: "bets_closed";
}
export interface FanRemoved {
  fan: string;
  type: "fan_removed";
}
export interface FanRenamed {
  fan: string;
  name: string;
  type: "fan_renamed";
}
export interface LevelSet {
  seat: string;
  level: "easy" | "hard" | "normal";
  type: "level_set";
}
export interface TakebackAsked {
  seat: string;
  seq: number;
  type: "takeback_asked";
}
export interface TakebackAgreed {
  seat: string;
  type: "takeback_agreed";
}
export interface TakebackDropped {
  seat: string;
  reason: "lapsed" | "played_on" | "refused" | "withdrawn";
  by?: string | null;
  type: "takeback_dropped";
}
/**
 * The table is as it was before the record `seq`. This uses up a turn.
 */
export interface MoveTakenBack {
  seat: string;
  seq: number;
  moves: number;
  type: "move_taken_back";
}
export interface ClubNamed {
  name: string;
  type: "club_named";
}
export interface Arrived {
  seats: string[];
  type: "arrived";
}
export interface WentHome {
  seats: string[];
  type: "went_home";
}
export interface SittingOutSet {
  seat: string;
  on: boolean;
  type: "sitting_out_set";
}
export interface Benched {
  seat: string;
  type: "benched";
}
export interface DealtIn {
  seat: string;
  colour: number;
  queued: boolean;
  type: "dealt_in";
}
export interface SeasonEnded {
  season: number;
  type: "season_ended";
}
export interface MembersMerged {
  seat: string;
  into: string;
  type: "members_merged";
}
export interface EveningStruck {
  evening: number;
  on: boolean;
  type: "evening_struck";
}
export interface OwnerChanged {
  seat: string | null;
  type: "owner_changed";
}
export interface StewardSet {
  seat: string;
  on: boolean;
  type: "steward_set";
}
export interface LinkMade {
  seat: string;
  digest: string;
  type: "link_made";
}
export interface LinkUsed {
  seat: string;
  type: "link_used";
}
export interface LinkRevoked {
  seat: string;
  devices: boolean;
  type: "link_revoked";
}
/**
 * Starts a race, and holds all that it is played with.
 */
export interface QuarterMileDealt {
  race: number;
  seats: string[];
  starter: string;
  starter_by: "draw" | "host" | "rotation";
  lengths: number[];
  rules: QuarterMileRules;
  hands: {
    [k: string]: string[];
  };
  stakes: {
    [k: string]: number;
  };
  strikes: {
    [k: string]: number;
  };
  type: "dealt";
}
/**
 * The options that one race is played by.
 */
export interface QuarterMileRules {
  trade_time: number;
  paul: boolean;
  dice: "real" | "server";
  odds: boolean;
  brian: boolean;
  dealer: boolean;
  dwi: boolean;
  tow_truck: boolean;
  bump_odds: number;
  flat_odds: number;
}
export interface QuarterMileReadied {
  seat: string;
  type: "readied";
}
/**
 * The pause is over, and the starting player has the dice.
 */
export interface QuarterMileTradingEnded {
  type: "trading_ended";
}
export interface QuarterMileRolled {
  seat: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  dice: [number, number];
  type: "rolled";
}
export interface QuarterMilePulledOver {
  lane: number;
  marker: number;
  type: "pulled_over";
}
export interface QuarterMileDiscarded {
  seat: string;
  cards: string[];
  type: "discarded";
}
export interface QuarterMileGreenLight {
  out: string[];
  type: "green_light";
}
export interface QuarterMileAdvanced {
  lane: number;
  position: number;
  type: "advanced";
}
export interface QuarterMileDicePassed {
  to: string;
  type: "dice_passed";
}
export interface QuarterMileBorrowed {
  seat: string;
  amount: number;
  type: "borrowed";
}
export interface QuarterMilePaid {
  seat: string;
  to: string;
  amount: number;
  reason: "cards" | "dwi" | "lawyer" | "speeding" | "tow" | "trick";
  type: "paid";
}
export interface QuarterMileLaneWon {
  lane: number;
  payouts: {
    [k: string]: number;
  };
  type: "lane_won";
}
export interface QuarterMileCalledOff {
  reason: "host" | "no_cards";
  type: "called_off";
}
export interface QuarterMileOffered {
  offer: string;
  seat: string;
  to: string;
  give: QuarterMileSide;
  take: QuarterMileSide;
  type: "offered";
}
export interface QuarterMileOfferClosed {
  offer: string;
  seat: string;
  to: string;
  reason: "declined" | "lapsed" | "withdrawn";
  type: "offer_closed";
}
export interface QuarterMileTraded {
  offer: string;
  seat: string;
  to: string;
  give: QuarterMileSide;
  take: QuarterMileSide;
  type: "traded";
}
export interface QuarterMileBrianJoined {
  lane: number;
  type: "brian_joined";
}
/**
 * `to` accepted the used car dealer's offer.
 */
export interface QuarterMileTricked {
  offer: string;
  seat: string;
  to: string;
  lemons: string[];
  type: "tricked";
}
export interface QuarterMileBumped {
  seat: string;
  strike: number;
  called: boolean;
  type: "bumped";
}
export interface QuarterMileLicenceLost {
  seat: string;
  type: "licence_lost";
}
export interface QuarterMileTireWentFlat {
  seat: string;
  called: boolean;
  type: "tire_went_flat";
}
export interface QuarterMileDiceGrabbed {
  seat: string;
  type: "dice_grabbed";
}
export interface QuarterMileDicePickedUp {
  seat: string;
  type: "dice_picked_up";
}
/**
 * A race begins.
 */
export interface LoopRaceGridDrawn {
  race: number;
  field: LoopRaceField;
  cars: LoopRaceCar[];
  teams: LoopRaceTeam[];
  drawn: string[];
  order: string[];
  last_first: boolean;
  in_teams?: string[];
  type: "grid_drawn";
}
export interface LoopRaceField {
  rows: number;
  lanes: number;
  laps: number;
  direction: "clockwise" | "counterclockwise";
  blocks: LoopRaceBlock[];
}
export interface LoopRaceBlock {
  row: number;
  lane: number;
  kind: "forward" | "still" | "sweep";
  heading: number;
}
export interface LoopRaceTeam {
  team: string;
  seats: string[];
}
export interface LoopRaceCarPlaced {
  car: string;
  seat: string;
  distance: number;
  lane: number;
  type: "car_placed";
}
export interface LoopRaceRoundBegan {
  round: number;
  order: string[];
  type: "round_began";
}
export interface LoopRaceCarMoved {
  car: string;
  seat: string;
  path: string;
  distance: number;
  lane: number;
  passed: string[];
  held_back?: number;
  type: "car_moved";
}
export interface LoopRaceCarRestarted {
  car: string;
  seat: string;
  distance: number;
  lane: number;
  lost: number;
  boxed_by: string[];
  type: "car_restarted";
}
export interface LoopRaceLapCompleted {
  car: string;
  seat: string;
  laps_done: number;
  type: "lap_completed";
}
export interface LoopRaceCarFinished {
  car: string;
  seat: string;
  place: number;
  points: number;
  how: "last" | "line" | "time";
  type: "car_finished";
}
export interface LoopRaceBlocksStepped {
  blocks: LoopRaceBlock[];
  type: "blocks_stepped";
}
export interface LoopRaceLoopRaceScored {
  standings: LoopRaceStanding[];
  type: "loop_race_scored";
}
export interface LoopRaceStanding {
  team: string;
  seats: string[];
  points: number;
}
export interface LoopRaceLoopRaceCalledOff {
  type: "loop_race_called_off";
}
export interface Invite {
  url: string;
  /**
   * The QR code of `url`: an SVG image, as a data URI.
   */
  qr: string;
  /**
   * False for an address that only this machine can open.
   */
  shareable: boolean;
}
export interface PassWanted {
  seat: string;
}
export interface PassMade {
  url: string;
  /**
   * The QR code of `url`: an SVG image, as a data URI.
   */
  qr: string;
  pass: string;
}
export interface Claim {
  pass: string;
  token?: string | null;
}
export interface Standing {
  seat: string;
  state: "seated" | "left" | "kicked" | "revoked";
  /**
   * How many of the seat's tokens count.
   */
  devices: number;
  can_return: boolean;
  /**
   * Who agreed to a handover that this token can undo.
   */
  handed_back_by: string | null;
}
export interface Settlement {
  undo: boolean;
}
export interface Answer {
  agree: boolean;
}
export interface Keyring {
  /**
   * @maxItems 64
   */
  tokens: string[];
}
export interface LogPage {
  records: Record[];
  more: boolean;
}
export interface Record {
  seq: number;
  events: Event[];
}
export interface WholeLog {
  format: string;
  version: number;
  code: string;
  records: Record[];
}
export interface ChatPage {
  lines: ChatLine[];
  more: boolean;
}
export interface ChatLine {
  seq: number;
  seat: string;
  name: string;
  colour: number;
  text: string;
}
export interface Races {
  races: Race[];
}
export interface Race {
  race: number;
  game: string;
  first_seq: number;
  last_seq: number | null;
  winners: string[];
  evening: number;
  /**
   * Within its evening, as the screens show it.
   */
  number: number;
}
export interface Frames {
  frames: Update[];
  more: boolean;
}
export interface Picks {
  race: number;
  counts: {
    [k: string]: number;
  };
  leaderboard: Tipster[];
}
export interface Tipster {
  name: string;
  right: number;
  picks: number;
}
export interface NewPick {
  /**
   * The spectator's own random secret, the same for every race.
   */
  fan: string;
  /**
   * Up to 24 characters, as a person counts them.
   */
  name: string;
  /**
   * The sender's earlier tokens here, in case one was removed.
   *
   * @maxItems 8
   */
  former?: string[];
  race: number;
  pick: string;
}
export interface FanName {
  /**
   * The spectator's own random secret, the same for every race.
   */
  fan: string;
  /**
   * Up to 24 characters, as a person counts them.
   */
  name: string;
  /**
   * The sender's earlier tokens here, in case one was removed.
   *
   * @maxItems 8
   */
  former?: string[];
}
export interface OwnPicks {
  race: number;
  counts: {
    [k: string]: number;
  };
  leaderboard: Tipster[];
  /**
   * What the fan goes by: the name sent, numbered if another fan has it.
   */
  name: string;
}
export interface Results {
  chart: ChartLine[];
  club: string | null;
  evenings: EveningResult[];
  honours: Honour[];
  records: ClubRecord[];
  season: number;
  seasons: number;
  struck: EveningResult[];
  table: TableRow[];
}
export interface ChartLine {
  member: string;
  points: number[];
}
export interface EveningResult {
  ended_at: number;
  evening: number;
  first_race: number;
  game: string;
  last_race: number;
  standings: EveningRow[];
}
export interface EveningRow {
  member: string;
  name: string;
  place: number;
  points: number;
  score: number;
}
export interface Honour {
  champions: Member[];
  ended_at: number;
  points: number;
  season: number;
}
export interface Member {
  member: string;
  name: string;
}
export interface ClubRecord {
  ended_at: number;
  game: string;
  holders: Member[];
  race: number;
  record: string;
  value: number;
}
export interface TableRow {
  evenings: number;
  form: number[];
  gained: number;
  member: string;
  name: string;
  place: number;
  place_before: number | null;
  points: number;
  wins: number;
}
export interface MemberResults {
  club: string | null;
  head_to_heads: HeadToHead[];
  member: string;
  name: string;
  of: number;
  row: TableRow | null;
  season: number;
}
export interface HeadToHead {
  level: number;
  lost: number;
  member: string;
  name: string;
  won: number;
}
export interface AdviceWanted {
  /**
   * Whom to advise.
   */
  seat: string;
  /**
   * A command to weigh up. It is not carried out.
   */
  what_if?: {
    [k: string]: unknown;
  } | null;
}
export interface Advice {
  seq: number;
  advice: QuarterMileAdvice | null;
}
export interface QuarterMileAdvice {
  cards: {
    [k: string]: QuarterMileCardWorth;
  };
  deals: QuarterMileDeal[];
  offers: {
    [k: string]: {
      [k: string]: QuarterMileEffect;
    };
  };
  what_if: {
    [k: string]: QuarterMileEffect;
  } | null;
}
export interface QuarterMileCardWorth {
  chance: number;
  worth: number;
}
export interface QuarterMileDeal {
  effects: {
    [k: string]: QuarterMileEffect;
  };
  give: QuarterMileSide;
  kind: "buy" | "sell" | "swap";
  take: QuarterMileSide;
  to: string;
}
/**
 * On one side of a trade: each figure before it, and after.
 */
export interface QuarterMileEffect {
  /**
   * @minItems 2
   * @maxItems 2
   */
  chance: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  share: [number, number];
}
export interface NewFan {
  /**
   * Up to 24 characters, as a person counts them.
   */
  name: string;
  /**
   * The client's own random token; a repeat gives the same fan.
   */
  token?: string | null;
  /**
   * The sender's earlier tokens here, in case one was removed.
   *
   * @maxItems 8
   */
  former?: string[];
}
export interface FanMade {
  fan: string;
  token: string;
}
export interface Slip {
  race: number;
  stakes: {
    [k: string]: number;
  };
  /**
   * A slip never replaces one with a higher `n`.
   */
  n?: number | null;
}
export interface SlipTaken {
  stakes: {
    [k: string]: number;
  };
  purse: number;
}
export interface StandsPage {
  carried: number;
  fans: RankedFan[];
  more: boolean;
  open: boolean;
  race: number;
  removed_net: number;
  runners: ToteRunner[];
}
export interface RankedFan {
  borrowed: number;
  id: string;
  name: string;
  net: number;
  place: number | null;
  purse: number;
  seat: string | null;
  staked: number;
}
export interface ToteRunner {
  backers: number;
  id: string;
  pays: number | null;
  staked: number;
}
export interface WishToDrive {
  on?: boolean;
}
export interface PlaceToDrive {
  seat: string | null;
  in_line: number | null;
}
export interface AtTheDoor {
  fans: NamedFan[];
}
export interface NamedFan {
  id: string;
  name: string;
}
export interface DoorAnswer {
  /**
   * @maxItems 2000
   */
  fans: string[];
  agree: boolean;
}
export interface People {
  people: Person[];
}
export interface Person {
  name: string;
  role: "driver" | "queue" | "bench" | "fan" | "tipster" | "past";
  seat: string | null;
  fan: string | null;
}
export interface LoopRaceReview {
  cars: string[];
  moves: LoopRaceReviewedMove[];
  play_outs: number;
  sides: string[][];
  start: LoopRaceChances;
  turning_point: number;
  winner: number;
}
export interface LoopRaceReviewedMove {
  better: LoopRaceSpotView | null;
  car: string;
  chance_after: number;
  chance_before: number;
  chances: LoopRaceChances | null;
  round: number;
  scene: LoopRaceScene | null;
  seq: number;
  to: LoopRaceSpotView;
  why: LoopRaceExplanation | null;
}
export interface LoopRaceChances {
  cars: number[];
  sides: number[];
}
/**
 * The field before a move.
 */
export interface LoopRaceScene {
  better_path: string | null;
  blocks: LoopRaceBlockView[];
  cars: {
    [k: string]: LoopRaceSpotView;
  };
  path: string | null;
}
export interface LoopRaceExplanation {
  key:
    | "blocks_rival"
    | "boxed_later"
    | "boxed_next"
    | "boxes_mate"
    | "boxes_rival"
    | "finishes"
    | "frees_mate"
    | "further"
    | "mate_steps"
    | "more_steps"
    | "moves_sooner"
    | "open_road"
    | "rival_later"
    | "rival_steps"
    | "wins_more";
  params: LoopRaceCauseParams;
}
export interface LoopRaceCauseParams {
  car?: string;
  rows?: number;
}
export interface Games {
  "quarter-mile": {
    title: string;
    defaults: QuarterMileOptions;
    presets: {
      friends: QuarterMileSomeOptions;
      family: QuarterMileSomeOptions;
      pub: QuarterMileSomeOptions;
      race_night: QuarterMileSomeOptions;
    };
    catalogue: QuarterMileCatalogue;
  };
  "loop-race": {
    title: string;
    defaults: LoopRaceOptions;
    presets: {
      friends: LoopRaceSomeOptions;
      family: LoopRaceSomeOptions;
      pub: LoopRaceSomeOptions;
      race_night: LoopRaceSomeOptions;
    };
    catalogue: LoopRaceCatalogue;
  };
}
export interface QuarterMileSomeOptions {
  bet_time?: number;
  chat?: boolean;
  clock?: number | null;
  door?: "ask" | "open";
  hide_code?: boolean;
  host_plays?: boolean;
  max_players?: number;
  next_race?: number | null;
  one_device?: boolean;
  pace?: number;
  picks?: boolean;
  preset?: ("family" | "friends" | "pub" | "race_night") | null;
  queue?: boolean;
  races?: number | null;
  reactions?: boolean;
  rotate?: boolean;
  title?: string | null;
  board?: string | number[];
  brian?: boolean;
  bump_odds?: number;
  car_names?: {
    [k: string]: string;
  };
  dealer?: boolean;
  dice?: "real" | "server";
  dwi?: boolean;
  flat_odds?: number;
  odds?: boolean;
  paul?: boolean;
  stake?: number;
  tow_truck?: boolean;
  trade_time?: number;
}
export interface QuarterMileCatalogue {
  boards: {
    [k: string]: QuarterMileFairness;
  };
  gimmicks: string[];
  markers: number;
  max_length: number;
  max_open_offers: number;
  schmorters_per_money: number;
}
export interface LoopRaceSomeOptions {
  bet_time?: number;
  chat?: boolean;
  clock?: number | null;
  door?: "ask" | "open";
  hide_code?: boolean;
  host_plays?: boolean;
  max_players?: number;
  next_race?: number | null;
  one_device?: boolean;
  pace?: number;
  picks?: boolean;
  preset?: ("family" | "friends" | "pub" | "race_night") | null;
  queue?: boolean;
  races?: number | null;
  reactions?: boolean;
  rotate?: boolean;
  title?: string | null;
  blocks?: LoopRaceSetBlock[] | null;
  cars_per_player?: number | null;
  direction?: "clockwise" | "counterclockwise";
  lanes?: number | null;
  laps?: number;
  last_first?: boolean;
  rows?: number;
  teams?: {
    [k: string]: string;
  };
}
export interface LoopRaceCatalogue {
  fields: LoopRaceReadyField[];
  limits: LoopRaceLimits;
  printable: LoopRacePrintable[];
}
export interface LoopRaceReadyField {
  about: string;
  id: "barrel-run" | "chicane" | "club-circuit" | "go-karts" | "grand-prix" | "needles-eye" | "road-works";
  name: string;
  options: LoopRaceLayout;
}
export interface LoopRaceLayout {
  blocks: LoopRaceSetBlock[] | null;
  lanes: number | null;
  laps: number;
  rows: number;
}
export interface LoopRaceLimits {
  cars: number;
  lanes: number[];
  laps: number[];
  rows: number[];
}
export interface LoopRacePrintable {
  colour: boolean;
  direction: "clockwise" | "counterclockwise";
  lanes: number;
}
export interface Trial {
  /**
   * Those left out take their defaults.
   */
  options?: {
    [k: string]: unknown;
  };
  players?: number;
}
export interface FileRead {
  options: {
    [k: string]: unknown;
  };
}
export interface Languages {
  languages: Language[];
}
export interface Language {
  code: string;
  name: string;
  dir: "ltr" | "rtl";
}
export interface PuzzleMoves {
  /**
   * Where each move so far has ended.
   *
   * @maxItems 5
   */
  spots: PuzzleSpot[];
}
export interface PuzzleSpot {
  distance: number;
  lane: number;
}
export interface Overview {
  notice: PostedNotice | null;
  version: string;
  now: number;
  storage: Storage;
  on: OnNow;
  /**
   * The one that answers is first.
   */
  servers: RunningServer[];
  /**
   * False while older rooms are still being read.
   */
  names_searchable: boolean;
}
export interface PostedNotice {
  text: string;
  restart_in: number | null;
}
export interface Storage {
  kind: "sqlite" | "postgresql";
  health: "ok" | "down" | "lost" | "damaged";
  rooms: number | null;
  max_rooms: number;
  bytes: number | null;
  /**
   * Null on PostgreSQL, which does not say.
   */
  free_bytes: number | null;
}
export interface OnNow {
  rooms: number;
  races: number;
  players: number;
  spectators: number;
}
export interface RunningServer {
  host: string;
  version: string;
  started_at: number;
  bus_up: boolean;
  people: number;
  backups: ScheduledBackups | null;
}
export interface ScheduledBackups {
  folder: string;
  hours: number;
  keep: number;
  last: LastBackup | null;
  failure: FailedBackup | null;
}
export interface LastBackup {
  name: string;
  at: number;
  bytes: number;
}
export interface FailedBackup {
  at: number;
  reason: string;
}
export interface RoomPage {
  rooms: ListedRoom[];
  more: boolean;
}
export interface ListedRoom {
  code: string;
  /**
   * Null, like `phase`, if the room is damaged.
   */
  game: string | null;
  phase: ("lobby" | "playing" | "finished") | null;
  club: string | null;
  /**
   * How many `seats` there are, with bots and those not racing.
   */
  players: number;
  spectators: number;
  /**
   * Its latest record, in seconds since 1970.
   */
  last_move_at: number | null;
  seats: ListedSeat[];
}
export interface ListedSeat {
  name: string;
  colour: number;
  bot: boolean;
  /**
   * Connected now.
   */
  on: boolean;
}
export interface RoomDeleted {
  code: string;
}
export interface NewNotice {
  text?: string;
  /**
   * Seconds.
   */
  restart_in?: number | null;
}
export interface NoticeBoard {
  notice: PostedNotice | null;
}
export interface Account {
  borrowed: number;
  id: string;
  in_line: number | null;
  lent: number;
  n: number | null;
  name: string;
  net: number;
  place: number | null;
  purse: number;
  seat: string | null;
  staked: number;
  stakes: {
    [k: string]: number;
  };
  state: "at_door" | "in" | "removed";
  won: number | null;
}
export interface AccountMessage {
  fan: Account | null;
  type: "account";
}
export interface AckMessage {
  id: string;
  seq: number;
  type: "ack";
}
/**
 * Without a seat, it withdraws the socket's ask. A refusal repeats its `id`.
 */
export interface AskMessage {
  id?: string;
  seat?: string | null;
  token?: string;
  type: "ask";
}
export interface AskedMessage {
  ask: string | null;
  state: "granted" | "lapsed" | "turned_down" | "waiting";
  type: "asked";
}
export interface AsksMessage {
  asks: OpenAsk[];
  type: "asks";
}
export interface OpenAsk {
  ask: string;
  number: number;
  seat: string;
  vouchers: string[];
}
/**
 * In place of an update, for a socket that asked: `changes` turns the view of `seq` - 1 into this one.
 */
export interface ChangeMessage {
  changes: {
    [k: string]: unknown;
  };
  events: Event[];
  seq: number;
  timers: Countdown[];
  type: "change";
}
export interface Countdown {
  kind: string;
  left: number;
  seat: string | null;
  seconds: number;
}
export interface HelloMessage {
  changes?: boolean;
  fan?: string;
  token?: string;
  tokens?: string[];
  tv?: boolean;
  type: "hello";
}
export interface ReactMessage {
  reaction: "boo" | "cheer" | "fire" | "gasp" | "laugh";
  type: "react";
}
/**
 * Asks for the tote from now on, and for the account of the fan or seat whose token this is.
 */
export interface StandsMessage {
  changes?: boolean;
  token?: string;
  type: "stands";
}
export interface PingMessage {
  type: "ping";
}
export interface Health {
  status: "ok";
}
export interface Notice {
  id: string;
  restart_in: number | null;
  text: string;
}
/**
 * From whoever runs the server. Null takes the last one down.
 */
export interface NoticeMessage {
  notice: Notice | null;
  type: "notice";
}
export interface PaidFan {
  id: string;
  name: string;
  staked: number;
  won: number;
}
export interface Payout {
  backers: number;
  best: PaidFan[];
  carried: number;
  pays: number | null;
  pool: number;
  race: number;
  staked: number;
  winner: string | null;
}
export interface PongMessage {
  type: "pong";
}
export interface PresenceMessage {
  connected: string[];
  spectators: number;
  timers: Countdown[];
  type: "presence";
}
export interface ReactionsMessage {
  counts: {
    [k: string]: number;
  };
  type: "reactions";
}
export interface Reason {
  code: string;
  key: string;
  message: string;
  params: {
    [k: string]: string | number | string[];
  };
}
export interface Refusal {
  error: Reason;
}
export interface RefusedMessage {
  error: Reason;
  id: string | null;
  type: "refused";
}
export interface RoomOptions {
  bet_time: number;
  chat: boolean;
  clock: number | null;
  door: "ask" | "open";
  hide_code: boolean;
  host_plays: boolean;
  max_players: number;
  next_race: number | null;
  one_device: boolean;
  pace: number;
  picks: boolean;
  preset: ("family" | "friends" | "pub" | "race_night") | null;
  queue: boolean;
  races: number | null;
  reactions: boolean;
  rotate: boolean;
  title: string | null;
}
export interface WelcomeMessage {
  build: string;
  seat: string | null;
  seats: (string | null)[];
  seq: number;
  timers: Countdown[];
  type: "welcome";
  view: View;
}
export interface UpdateMessage {
  events: Event[];
  seq: number;
  timers: Countdown[];
  type: "update";
  view: View;
}
export interface ToteMessage {
  at_door: number;
  bettors: number;
  carried: number;
  fans: number;
  in_line: number;
  leaders: RankedFan[];
  newest: NamedFan[];
  open: boolean;
  payout: Payout | null;
  pool: number;
  race: number | null;
  ranked: number;
  runners: ToteRunner[];
  seq: number;
  type: "tote";
}
/**
 * For a socket that asked: `changes` turns the last tote that it was told into this one.
 */
export interface ToteChangeMessage {
  changes: {
    [k: string]: unknown;
  };
  type: "tote_change";
}
export interface Working {
  /**
   * From 0 to 1, roughly.
   */
  progress: number;
}
